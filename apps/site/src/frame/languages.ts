import type { SiteEdition } from '../edition/edition.ts';
import type { Listing } from '../edition/listing.ts';
import { openingOf, type Subject } from '../edition/navigation.ts';
import { type Links, publicUrl } from '../pages/links.ts';
import type { Language } from '../theme/props.ts';

/** The listings whose URLs come from a name, which a translation may change. */
const NAMED = ['tags', 'categories', 'sections'] as const;

function membersOf({ entries }: Listing): string[] {
  return entries().flatMap((entry) => {
    if ('node' in entry) return openingOf(entry.node).article?.id ?? [];
    return 'article' in entry ? entry.article.id : [];
  });
}

/** Of some listings, the one whose articles are most nearly those of `own`. */
function mostAlike(own: Listing, candidates: Iterable<Listing>): Listing | undefined {
  const members = new Set(membersOf(own));
  let best: Listing | undefined;
  let bestShare = 0;
  for (const candidate of candidates) {
    const others = membersOf(candidate);
    const shared = others.filter((id) => members.has(id)).length;
    const share = shared / (members.size + others.length - shared);
    if (share > bestShare) [best, bestShare] = [candidate, share];
  }
  return best;
}

/** The URL of a page in another language, where that has it. */
function counterpartOf({ article, url }: Subject, from: SiteEdition, to: SiteEdition): string | undefined {
  const same = to.prefix + url.slice(from.prefix.length);
  if (to.generated.has(same) && from.generated.has(url)) return same;
  if (article) return to.articles.get(article.id)?.url;
  for (const kind of NAMED) {
    const own = [...from.listings[kind].values()].find(({ urls }) => urls.includes(url));
    if (own) return mostAlike(own, to.listings[kind].values())?.url;
  }
  return undefined;
}

export function languagesOf(edition: SiteEdition, subject: Subject, links: Links): Language[] {
  const { site, editions } = edition;
  if (editions.length === 1) return [];
  return editions.map((other) => {
    const url = counterpartOf(subject, edition, other);
    return {
      code: other.lang,
      title: other.locale.name,
      href: links.href(url ?? other.prefix),
      current: other === edition,
      alternate: url === undefined || !subject.article || site.offline ? undefined : publicUrl(site, url),
    };
  });
}
