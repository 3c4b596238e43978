import { childrenOf, createBundle, type TreeNode } from '@waylore/content';
import type { Files } from '../build/files.ts';
import type { Site } from '../pages/page.ts';
import { OWN_FOLDER } from '../pages/urls.ts';
import { BUNDLE_FOLDER, BUNDLE_SCRIPT, FIXTURES, PANELS } from './live-names.ts';
import { playablePart } from './playable.ts';

const ELEMENTS = new Set([...PANELS, ...FIXTURES]);

export function hasLiveElements(nodes: readonly TreeNode[]): boolean {
  return nodes.some(
    (node) => typeof node !== 'string' && (ELEMENTS.has(node[0]) || hasLiveElements(childrenOf(node))),
  );
}

/** The bundle from which live elements play. */
export function liveFiles(
  { registry, offline }: Site,
  withheldFiles: ReadonlySet<string | undefined>,
): Files {
  const bundle = [...createBundle(playablePart(registry, withheldFiles))].map(
    ([path, make]) => [BUNDLE_FOLDER + path, make] as const,
  );
  if (!offline) return new Map(bundle);
  const isJson = ([path]: readonly [string, unknown]): boolean => path.endsWith('.json');
  const script = async (): Promise<string> => {
    const texts: Record<string, string> = {};
    for (const [path, make] of bundle.filter(isJson)) texts[path] = Buffer.from(await make()).toString();
    return `wayloreBundle=${JSON.stringify(texts)}`;
  };
  return new Map([...bundle.filter((file) => !isJson(file)), [OWN_FOLDER + BUNDLE_SCRIPT, script]]);
}
