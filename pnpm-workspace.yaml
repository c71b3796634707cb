packages:
  - packages/*
  - bench
  - checks
  - evals
  - examples
# The root's "prepare" is for npm's installs from git, and no dependency needs a script.
ignoreScripts: true
allowBuilds:
  "@modelcontextprotocol/inspector": false
  esbuild: false
  protobufjs: false
