import { OWN_FOLDER } from '../pages/urls.ts';

/** The stream of server-sent events. Each holds a `DevState`. */
export const DEV_EVENTS = `${OWN_FOLDER}events`;

/** The preview's page, and under it the game's bundle and the search for a name's uses. */
export const PREVIEW = `${OWN_FOLDER}preview/`;
export const PREVIEW_BUNDLE = 'bundle/';
export const PREVIEW_USES = 'uses.json';

export interface DevState {
  /** A page of another revision reloads. */
  readonly revision: string;
  /** While the settings are broken the project holds nothing, so an open page stays as it is. */
  readonly isHalted: boolean;
  readonly errors: number;
  readonly warnings: number;
  /** The diagnostics with their code frames. */
  readonly report: string;
}
