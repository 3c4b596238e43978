import type { Compilation } from '../compile.ts';
import type { Diagnostic, Place } from '../diagnostics/diagnostic.ts';
import { UsageError } from '../diagnostics/errors.ts';
import { attempt } from '../files/files.ts';
import { childOf, isMdx } from '../files/paths.ts';
import { groupBy } from '../maps.ts';
import type { Name } from '../references/references.ts';
import { allPages, placeOf } from '../wiki/identify/catalog.ts';
import type { WikiPage } from '../wiki/identify/pages.ts';
import { resolveReference } from '../wiki/link/check.ts';
import type { Target } from '../wiki/link/places.ts';
import { nameOfTarget } from '../wiki/record/pages.ts';
import type { Wiki } from '../wiki/wiki.ts';
import { after, type Change } from './change.ts';

/** What a link leads to, and where it stands. */
type Link = Name & { readonly place: Place };

/** By ID, the file of each article. A generated index has the one that would replace it. */
export function articleFiles({ catalog, folders }: Wiki): Map<string, string> {
  const files = new Map<string, string>();
  for (const { id, root, path } of folders.values()) files.set(id, childOf(childOf(root, path), 'index.md'));
  for (const { id, original } of catalog.entries.values()) files.set(id, original.file);
  return files;
}

/** In the order of the page's references, of a private page too. */
function targetsOf(page: WikiPage, { links, resolver }: Wiki): readonly (Target | undefined)[] {
  return (
    links.get(page)?.targets ??
    page.facts.references.map((reference) => resolveReference(reference, page, resolver)?.target)
  );
}

/** From a page's facts, which is much quicker than the index. */
function linksOf(page: WikiPage, wiki: Wiki): Link[] {
  const { file, facts } = page;
  const { related = [], cover } = wiki.links.get(page) ?? {};
  const targets = targetsOf(page, wiki);
  return [
    ...facts.references.flatMap(({ line }, index) => {
      const target = targets[index];
      return target ? { ...nameOfTarget(target, ''), place: { file, line, column: 1 } } : [];
    }),
    ...related.map((id): Link => ({ kind: 'article', id, place: placeOf(page, 'related') })),
    ...(cover ? [{ kind: 'file' as const, id: cover, place: placeOf(page, 'cover') }] : []),
  ];
}

/** Compares a project with what a change would make of it. Each method throws for one kind of harm. */
class Guard {
  readonly #old: Compilation;
  readonly #next: Compilation;
  readonly #change: Change;
  readonly #exempt: ReadonlySet<string>;

  constructor(old: Compilation, next: Compilation, change: Change) {
    this.#old = old;
    this.#next = next;
    this.#change = change;
    this.#exempt = new Set(change.exempt);
  }

  #after(file: string): string {
    return after(this.#change.renames, file);
  }

  exposure(): void {
    const [old, next] = [this.#old.wiki, this.#next.wiki];
    const undone = new Map([...(this.#change.renames ?? [])].map(([from, to]) => [to, from]));
    const created = new Set(
      this.#change.revisions.flatMap(({ file, text }) => (text === undefined ? file : [])),
    );
    const circles = ({ listing, catalog }: Wiki): string[][] => [
      [...catalog.entryOf.keys()].map(({ file }) => file),
      allPages(catalog).map(([{ file }]) => file),
      [...listing],
    ];
    const known = circles(old).map((files) => new Set(files));
    circles(next).forEach((files, index) => {
      const exposed = files
        .map((file) => after(undone, file))
        .find((file) => !known[index]?.has(file) && !created.has(file));
      if (exposed === undefined) return;
      const hint = 'What keeps it private depends on its path. Make that cover its new path too.';
      throw new UsageError(`${exposed} is private, and would become public.`, hint);
    });
  }

  loss(): void {
    const kept = new Map(allPages(this.#next.wiki.catalog).map(([{ file }, entry]) => [file, entry]));
    for (const [{ file }, { id, stable }] of allPages(this.#old.wiki.catalog)) {
      const entry = kept.get(this.#after(file));
      if (this.#exempt.has(file)) continue;
      if (!entry) throw new UsageError(`${file} would no longer be published.`);
      if (stable && !entry.stable) throw new UsageError(`${file} would lose its ID, "${id}".`);
    }
  }

  async links(): Promise<void> {
    const { wiki } = this.#old;
    const files = articleFiles(wiki);
    const pages = new Map(this.#next.wiki.pages.map((page) => [page.file, page]));
    for (const page of wiki.pages) {
      const next = pages.get(this.#after(page.file));
      if (!next) continue;
      this.#compare(linksOf(page, wiki), linksOf(next, this.#next.wiki), files);
      this.#refuseTakeover(page, next);
    }

    // Only the index has the links of settings, a world, MDX, snippets and portraits.
    const revised = new Set(this.#change.revisions.map(({ file }) => file));
    const indexed = wiki.pages.filter(
      ({ file, facts, metadata }) =>
        isMdx(file) ||
        revised.has(file) ||
        this.#after(file) !== file ||
        facts.includes.length > 0 ||
        metadata.speakers,
    );
    const byFile = async (
      { registry }: Compilation,
      own: readonly WikiPage[],
    ): Promise<Map<string, Link[]>> =>
      groupBy(
        (await registry.references(own.map(({ file }) => file))).all.filter(
          ({ role, kind }) => role !== 'definition' && (kind === 'article' || kind === 'file'),
        ),
        ({ place }) => place.file,
      );
    const next = await byFile(
      this.#next,
      indexed.flatMap(({ file }) => pages.get(this.#after(file)) ?? []),
    );
    for (const [file, links] of await byFile(this.#old, indexed))
      this.#compare(links, next.get(this.#after(file)) ?? [], files);
  }

  /** A link to a page that is yet to be written may start to work. One to a private page means no other. */
  #refuseTakeover(page: WikiPage, next: WikiPage): void {
    if (this.#exempt.has(page.file)) return;
    const [old, targets] = [targetsOf(page, this.#old.wiki), targetsOf(next, this.#next.wiki)];
    for (const [index, { path, line }] of page.facts.references.entries()) {
      const kind = targets[index]?.kind;
      if (old[index]?.kind !== 'private' || kind === undefined || kind === 'private') continue;
      throw new UsageError(
        `The link at ${page.file}:${line} names "${path}", which is private, and would lead to a published page.`,
        'Change that link first, or choose another name.',
      );
    }
  }

  /** A file must lead to all that it led to, as often. */
  #compare(old: readonly Link[], next: readonly Link[], files: ReadonlyMap<string, string>): void {
    const { resolver, layout } = this.#next.wiki;
    const unclaimed = groupBy(next, ({ id }) => id);
    for (const { kind, id, place } of old) {
      const file = kind === 'article' ? files.get(id) : id;
      if (file === undefined || this.#exempt.has(place.file)) continue;
      const to = this.#after(file);
      const wanted =
        kind === 'file' ? to : nameOfTarget(resolver.places.ofFile(to, layout.defaultLocale), to).id;
      if (unclaimed.get(wanted)?.pop()) continue;
      if (kind === 'article' || attempt(() => this.#old.wiki.project.files.status(file))?.kind === 'file') {
        const hint = 'Write that link as a relative path, or choose a plainer name.';
        throw new UsageError(`The link at ${place.file}:${place.line} would no longer lead to ${to}.`, hint);
      }
    }
  }

  errors(): void {
    const keyOf = ({ code }: Diagnostic): string => code;
    const errorsOf = ({ registry }: Compilation): Diagnostic[] =>
      registry.diagnostics.filter(({ severity }) => severity === 'error');
    const known = groupBy(errorsOf(this.#old), keyOf);
    for (const [code, errors] of groupBy(errorsOf(this.#next), keyOf)) {
      const old = known.get(code) ?? [];
      const error = errors.find(({ message }) => old.every((each) => each.message !== message)) ?? errors[0];
      if (error && errors.length > old.length)
        throw new UsageError(`${error.file}:${error.line} would have an error: ${error.message}`, error.hint);
    }
  }
}

/** Refuses a change that would publish what is private, take a page away, turn a link, or bring in an error. */
export async function refuseHarm(old: Compilation, next: Compilation, change: Change): Promise<void> {
  const guard = new Guard(old, next, change);
  guard.exposure();
  guard.loss();
  await guard.links();
  guard.errors();
}
