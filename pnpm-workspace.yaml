packages:
  - packages/*
  - apps/*
  - tooling

allowBuilds:
  node: true
  pnpm: true
