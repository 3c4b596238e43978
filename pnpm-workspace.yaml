packages:
  - packages/*
  - apps/*
  - examples/*
  - e2e
  - tooling

allowBuilds:
  node: true
  pnpm: true
