packages:
  - packages/*
  - bench
  - examples
allowBuilds:
  "@modelcontextprotocol/inspector": false
  esbuild: false
  protobufjs: false
