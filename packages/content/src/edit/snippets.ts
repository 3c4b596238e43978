import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { append } from '../maps.ts';
import type { Reference } from '../markdown/page.ts';
import type { WikiPage } from '../wiki/identify/pages.ts';
import type { Wiki } from '../wiki/wiki.ts';
import type { Revision } from './edits.ts';
import { mentionsInSnippetLines } from './mentions.ts';
import type { Plan } from './plan.ts';
import type { Relinker } from './relink.ts';
import { relinked } from './respell.ts';

const DEFINITION_LABEL = /(?<=^ {0,3})\[[^\]\n]+\](?=:)/gm;

/** The pages that include each snippet. A snippet that is a page too is revised as a page. */
function includersOf({ pages, snippets }: Wiki): Map<string, WikiPage[]> {
  const includers = new Map<string, WikiPage[]>();
  for (const page of pages) {
    for (const typed of new Set(page.facts.includes.map(({ path }) => path))) {
      const file = snippets.text(typed) === undefined ? undefined : snippets.fileOf(typed);
      if (file !== undefined) append(includers, file, page);
    }
  }
  for (const { file } of pages) includers.delete(file);
  return includers;
}

/** A link in a snippet is read from each page that shows it. Where they need different paths, it starts at the root. */
function pathFor(link: Reference, includers: readonly WikiPage[], relinker: Relinker): string | undefined {
  const pages = includers.filter(({ facts }) =>
    facts.references.some(({ path, span }) => span === undefined && path === link.path),
  );
  const paths = new Set(pages.map((page) => relinker.pathFor(link, page)));
  const agreed = paths.size > 1 ? new Set(pages.map((page) => relinker.pathFromRoot(link, page))) : paths;
  return agreed.size === 1 ? [...agreed][0] : undefined;
}

/** The edits of the files that pages include with `--8<--`. */
export async function snippetRevisions(relinker: Relinker, plan: Plan, wiki: Wiki): Promise<Revision[]> {
  const revisions: Revision[] = [];
  for (const [file, includers] of includersOf(wiki)) {
    const { parsePage } = await import('../markdown/parse-page.ts');
    const bytes = readFileSync(join(wiki.project.dir, file));
    const text = bytes.toString();
    // A snippet may only define links for its pages to use. Using each here makes it a reference.
    const uses = (text.match(DEFINITION_LABEL) ?? []).map((label) => `\n\n[use]${label}`).join('');
    const { facts } = await parsePage(text + uses, { ...wiki.project.markdown.options, append: [] });
    const edits = [
      ...relinked(text, facts.references, (link) => pathFor(link, includers, relinker)),
      ...mentionsInSnippetLines(text, facts.includes, plan, wiki),
    ];
    revisions.push({ file, bytes, edits });
  }
  return revisions;
}
