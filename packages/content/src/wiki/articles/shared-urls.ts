import { remembered } from '../../collections/groups.ts';
import { FILE_START, type Report } from '../../diagnostics/diagnostic.ts';
import type { Article, Edition } from '../../registry.ts';
import type { OpenArticle } from './article.ts';

/** `rest/` gives `rest~/`, and `rest.html` gives `rest~.html`. */
function besideUrl(url: string): string {
  return url.endsWith('.html') ? url.replace(/\.html$/, '~.html') : url.replace(/\/?$/, '~/');
}

/** A fallback or a generated index stands at a URL that nobody chose, so it gives way to a page written there. */
export function giveWay(articles: ReadonlyMap<string, OpenArticle>): void {
  const standIns: OpenArticle[] = [];
  const taken = new Set<string>();
  for (const article of articles.values()) {
    if (article.fallback !== undefined || article.kind === 'index') standIns.push(article);
    else taken.add(article.url);
  }
  for (const article of standIns) {
    while (taken.has(article.url)) article.url = besideUrl(article.url);
    taken.add(article.url);
  }
}

/** `x/index.html/` needs a folder where `x/` has its file. */
const BELOW_INDEX_FILE = /(?<=^|\/)index\.html\/.*/;

/** Two files that clash do so in every language, and are reported once. */
export function reportSharedUrls(editions: readonly Edition[], report: Report): void {
  const byUrl = new Map<string, Article>();
  const reported = new Set<string>();
  for (const article of editions.flatMap(({ articles }) => [...articles.values()])) {
    const first = remembered(byUrl, article.url.replace(BELOW_INDEX_FILE, ''), () => article);
    if (first === article) continue;
    const [file = '', other = 'The index of a folder'] = [article.file, first.file].filter(Boolean);
    if (reported.has(file)) continue;
    reported.add(file);
    const message = `${other} and ${file} would both be published at /${article.url}.`;
    report({
      code: 'duplicate-url',
      severity: 'error',
      file,
      ...FILE_START,
      message,
      hint: 'Rename one of them.',
    });
  }
}
