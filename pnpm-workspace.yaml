packages:
  - packages/*
  - bench
  - evals
  - examples
allowBuilds:
  esbuild: false
  protobufjs: false
