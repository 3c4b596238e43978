/** Plays the elements in an `.mdx` page. The page stands in for the game. */
import { createRuntime, loadContent, provideRuntime, type Runtime } from '@waylore/widgets/standalone';
import { BUNDLE_FOLDER, BUNDLE_SCRIPT } from '../mdx/live-names.ts';
import { lazy, loadScript, locale, offline, root } from './page.ts';

declare global {
  /** Set by the bundle's script on an offline site: each JSON file, by its path in the site. */
  var wayloreBundle: Readonly<Record<string, string>>;
}

let facts = new Map<string, unknown>();

function readOffline(url: string): unknown {
  return JSON.parse(wayloreBundle[url.slice(root.length)] ?? '');
}

async function start(): Promise<Runtime> {
  if (offline) await loadScript(BUNDLE_SCRIPT);
  const lore = createRuntime({
    content: await loadContent(root + BUNDLE_FOLDER, offline ? { locale, read: readOffline } : { locale }),
    host: {
      fact: (name) => facts.get(name),
      dispatch: (detail) => document.dispatchEvent(new CustomEvent('waylore-command', { detail })),
    },
  });
  provideRuntime(lore);
  return lore;
}

const started = lazy(start);

globalThis.waylorePlay = async ({ encounter, trigger, openArticle, facts: given }) => {
  const lore = await started();
  if (given) facts = new Map(Object.entries(JSON.parse(given)));
  if (encounter) lore.encounters.open(encounter);
  if (trigger) lore.trigger(trigger);
  if (openArticle) lore.wiki.open(openArticle);
};
