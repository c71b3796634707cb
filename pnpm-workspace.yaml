packages:
  - packages/*
  - bench
  - examples
allowBuilds:
  esbuild: false
  protobufjs: false
