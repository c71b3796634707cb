packages:
  - packages/*
  - bench
  - examples
allowBuilds:
  esbuild: false
