packages:
  - packages/*
  - bench
  - evals
  - examples
allowBuilds:
  "@modelcontextprotocol/inspector": false
  esbuild: false
  protobufjs: false
