import { DEV_EVENTS, type DevState } from '../dev/state.ts';
import { followServer } from './dev-events.ts';
import styles from './diagnostics.css?inline';
import { element, root, version } from './page.ts';

/** The revision that this page shows. The server gives it as the version of our scripts. */
const served = new URLSearchParams(version).get('v');

function showDiagnostics({ errors, warnings, report }: DevState): void {
  document.querySelector('.wl-diagnostics')?.remove();
  if (errors + warnings === 0) return;
  const counts = [
    [errors, 'error'],
    [warnings, 'warning'],
  ] as const;
  const title = counts
    .flatMap(([count, noun]) => (count > 0 ? [`${count} ${noun}${count > 1 ? 's' : ''}`] : []))
    .join(', ');
  const panel = element(
    'details',
    {
      className: `wl-diagnostics ${errors > 0 ? 'wl-failed' : ''}`,
      open: errors > 0,
      lang: 'en',
      dir: 'ltr',
    },
    element('style', {}, styles),
    element('summary', {}, title),
    element('pre', { tabIndex: 0 }, report),
  );
  document.body.append(panel);
}

followServer(`${root}${DEV_EVENTS}?${new URLSearchParams({ page: location.pathname })}`, (state) => {
  if (state.revision === served || state.isHalted) showDiagnostics(state);
  else location.reload();
});
