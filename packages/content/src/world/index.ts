export { type Imported, importWorld } from '../edit/import-world/import.ts';
export { formatWalkthroughs, type Walkthrough, type WalkthroughStep } from './reach/walkthroughs.ts';
