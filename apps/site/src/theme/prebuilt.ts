import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { digestOf } from '@waylore/content';
import type { Theme } from './view.ts';

/** What `prebuild.ts` made. */
export interface Prebuilt {
  readonly folder: string;
  readonly theme: Theme;
  /** Changes with the scripts and styles, so that no browser keeps stale ones. */
  readonly version: string;
}

export async function loadPrebuilt(): Promise<Prebuilt> {
  const entry = createRequire(import.meta.url).resolve('#site/theme.js');
  // Loaded at the first page, which in a build is printed while Pagefind runs.
  let loaded: Promise<{ theme: Theme }> | undefined;
  async function load(): Promise<Theme> {
    loaded ??= import(pathToFileURL(entry).href);
    return (await loaded).theme;
  }
  const theme: Theme = {
    article: async (view) => (await load()).article(view),
    listing: async (view) => (await load()).listing(view),
    part: async (name, frame) => (await load()).part(name, frame),
  };
  const folder = dirname(entry);
  const browserFiles = ['site.js', 'site.css', 'live.js'].map((name) =>
    readFileSync(join(folder, 'client', name)),
  );
  return { folder, theme, version: digestOf(...browserFiles).slice(0, 8) };
}
