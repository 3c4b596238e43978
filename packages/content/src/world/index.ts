export { type Imported, importWorld } from './import/import.ts';
export { formatWalkthroughs, type Walkthrough, type WalkthroughStep } from './reach/walkthroughs.ts';
