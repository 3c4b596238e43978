import { OWN_FOLDER } from '../pages/urls.ts';

/** Where the site keeps the game's bundle. */
export const BUNDLE_FOLDER = `${OWN_FOLDER}content/`;

/** On an offline site, the script that holds the bundle's JSON files. */
export const BUNDLE_SCRIPT = 'content.js';

/** The elements that show nothing until something opens them. */
export const PANELS = ['wiki-panel', 'encounter-panel', 'notice-toasts', 'ui-spotlight', 'coach-line'];

/** The elements that always show. */
export const FIXTURES = ['journal-list', 'help-mode', 'content-health'];
