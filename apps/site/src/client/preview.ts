/** The preview's page: it gives `<encounter-lab>` each new bundle, and keeps the address in step with it. */
import { type EncounterLab, loadContent } from '@waylore/widgets/standalone';
import { DEV_EVENTS, type DevState, PREVIEW, PREVIEW_BUNDLE, PREVIEW_USES } from '../dev/state.ts';
import { followServer } from './dev-events.ts';
import { required } from './page.ts';

const PARAMETERS = ['encounter', 'objective', 'stage', 'map', 'node', 'locale'] as const;

const lab = required<EncounterLab>('encounter-lab');
const base = location.pathname.slice(0, -PREVIEW.length);
let shown: string | undefined;

function showProblem(text = ''): void {
  Object.assign(required('#problem'), { textContent: text, hidden: !text });
}

function showTitle(): void {
  document.title = [lab.encounter ?? lab.objective ?? lab.stage ?? [], 'Preview'].flat().join(' · ');
}

function readAddress(): void {
  const query = new URLSearchParams(location.search);
  for (const name of PARAMETERS) lab[name] = query.get(name) ?? undefined;
  showTitle();
}

function queryOf(values: object): string {
  return `?${new URLSearchParams(Object.entries(values).filter(([, value]) => value))}`;
}

function writeAddress(): void {
  const query = queryOf(Object.fromEntries(PARAMETERS.map((name) => [name, lab[name]])));
  if (query !== location.search) history.pushState(null, '', query);
  showTitle();
}

async function load({ revision }: DevState): Promise<void> {
  showProblem();
  if (revision === shown) return;
  shown = revision;
  try {
    const content = await loadContent(new URL(PREVIEW_BUNDLE, location.href));
    if (revision === shown) lab.content = content;
  } catch (error) {
    if (revision !== shown) return;
    shown = undefined;
    showProblem(String(error));
  }
}

lab.findUses = async (name) => {
  const response = await fetch(PREVIEW_USES + queryOf(name));
  if (!response.ok) throw new Error(await response.text());
  return response.json();
};
lab.addEventListener('waylore-select', writeAddress);
addEventListener('popstate', readAddress);
required<HTMLAnchorElement>('#wiki').href = base;
readAddress();
followServer(base + DEV_EVENTS, load, () =>
  showProblem('waylore dev is not answering. Your edits will show when it runs again.'),
);
