import { OWN_FOLDER } from '../pages/urls.ts';

/** Where the site keeps the game's bundle. */
export const BUNDLE_FOLDER = `${OWN_FOLDER}content/`;

/** On an offline site, the script that holds the bundle's JSON files. */
export const BUNDLE_SCRIPT = 'content.js';
