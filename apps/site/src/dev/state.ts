import { OWN_FOLDER } from '../pages/urls.ts';

/** The stream of server-sent events. Each holds a `DevState`. */
export const DEV_EVENTS = `${OWN_FOLDER}events`;

export interface DevState {
  /** A page of another revision reloads. */
  readonly revision: string;
  readonly errors: number;
  readonly warnings: number;
  /** The diagnostics as the terminal shows them. */
  readonly report: string;
}
