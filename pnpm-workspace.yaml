packages:
  - packages/*
  - apps/*
allowBuilds:
  esbuild: false
# Lets plain `node` resolve the built libraries from tools/, examples/ and the repository root.
publicHoistPattern:
  - '@ptx/*'
