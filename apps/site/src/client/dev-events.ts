import type { DevState } from '../dev/state.ts';

/**
 * Hears of each revision, but only while the page is in view: a browser allows a host six connections, however
 * many tabs it has. After a break it connects again, and hears the present one.
 */
export function followServer(url: string, onState: (state: DevState) => void, onBreak?: () => void): void {
  let events: EventSource | undefined;
  function listen(): void {
    events?.close();
    if (document.hidden) return;
    events = new EventSource(url);
    events.onmessage = ({ data }) => onState(JSON.parse(data));
    events.onerror = onBreak ?? null;
  }
  document.addEventListener('visibilitychange', listen);
  listen();
}
