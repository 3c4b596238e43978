import { spanLocator } from '../diagnostics/position.ts';
import { below, between, folderOf, follow, isMarkdown, isMdx, nameOf, stemOf } from '../files/paths.ts';
import { groupBy } from '../maps.ts';
import type { Occurrence, References, TypedPath } from '../references/references.ts';
import { urlOfPath } from '../wiki/identify/folders.ts';
import type { Location } from '../wiki/identify/layout.ts';
import type { WikiPage } from '../wiki/identify/pages.ts';
import { referenceIn, resolveReference } from '../wiki/link/check.ts';
import { fileOf, type Target } from '../wiki/link/places.ts';
import type { Resolution } from '../wiki/link/resolver.ts';
import { endingsOf, Vault } from '../wiki/link/vault.ts';
import { typedPortraits } from '../wiki/publish/cast.ts';
import { tagFor } from '../wiki/render/links.ts';
import type { Wiki } from '../wiki/wiki.ts';
import { after, type Renames, type Revision, revisionOf } from './change.ts';
import { articleFiles } from './guard.ts';
import { keepingWords, respell } from './respell.ts';

type Link = Occurrence & { readonly typed: TypedPath };

/** Works out what each link must say after a move, to lead where it led before. */
export class Relinker {
  readonly #wiki: Wiki;
  readonly #plan: Renames;
  readonly #pages: ReadonlyMap<string, WikiPage>;
  /** As it will be. */
  readonly #vault: Vault;
  readonly #articleFiles: ReadonlyMap<string, string>;

  constructor(wiki: Wiki, plan: Renames) {
    const { layout, resolver } = wiki;
    this.#wiki = wiki;
    this.#plan = plan;
    this.#pages = new Map(wiki.pages.map((page) => [page.file, page]));
    this.#vault = new Vault(layout, () =>
      resolver.vaultFiles().map((each) => ({ ...each, file: after(plan, each.file) })),
    );
    this.#articleFiles = articleFiles(wiki);
  }

  /** Tells from a page's facts alone, so that only the few pages that a move touches need indexing. */
  mayChange(page: WikiPage): boolean {
    const { links, catalog, snippets, project } = this.#wiki;
    const { file, metadata, facts } = page;
    const moves = (path: string | undefined): boolean =>
      path !== undefined && after(this.#plan, path) !== path;
    if (isMdx(file) || moves(file)) return true;
    const targets = links.get(page)?.targets ?? [];
    // A path to what stays is safe. A name is not: a moved file may take it over.
    const unsafe = facts.references.filter(({ syntax }, index) => {
      const target = targets[index];
      return !target || syntax === 'wikilink' || project.isVault || moves(this.#fileOf(target));
    });
    const values = [
      metadata.cover ?? '',
      ...typedPortraits(page).map(([, typed = '']) => typed),
      ...(metadata.speakers ?? []).filter((id) => !catalog.entries.get(id)?.stable),
      ...metadata.related.filter((id) => !catalog.entries.get(id)?.stable),
    ];
    return (
      facts.includes.some(({ path, span }) => span && moves(snippets.fileOf(path))) ||
      [...unsafe, ...values.map(referenceIn)].some((link) => this.#fromPage(link, page) !== undefined)
    );
  }

  /** The edits of every path in the index that would lead elsewhere after the move. */
  revisions({ all }: References): Revision[] {
    const links = all.filter((each): each is Link => each.typed !== undefined);
    return [...groupBy(links, ({ place }) => place.file)].flatMap(([file, own]) => {
      const changes = [...groupBy(own, ({ place }) => `${place.line}:${place.column}`).values()].flatMap(
        (readings) => {
          const path = this.#agreedPath(readings);
          return path === undefined || !readings[0] ? [] : { ...readings[0], path };
        },
      );
      if (changes.length === 0) return [];
      const bytes = this.#pages.get(file)?.bytes ?? this.#wiki.project.files.bytes(file);
      const text = bytes.toString();
      const spanOf = spanLocator(text);
      const edits = changes
        .map(({ place, typed, path }) => {
          const edit = respell(text, spanOf(place), typed.syntax, path);
          return this.#isTitle(typed) ? keepingWords(text, edit, this.#wiki.layout.isGithubWiki) : edit;
        })
        .filter((edit) => edit.text !== text.slice(...edit.span));
      return edits.length > 0 ? revisionOf(file, bytes, edits) : [];
    });
  }

  #isTitle(link: TypedPath): boolean {
    const page = this.#pages.get(link.from);
    return page !== undefined && resolveReference(link, page, this.#wiki.resolver)?.by === 'title';
  }

  /** A link in a snippet is read from each page that shows it. Where they need different paths, it starts at the root. */
  #agreedPath(readings: readonly Link[]): string | undefined {
    const paths = new Set(readings.map((link) => this.#pathFor(link)));
    const agreed = paths.size > 1 ? new Set(readings.map(({ typed }) => this.#pathFromRoot(typed))) : paths;
    return agreed.size === 1 ? [...agreed][0] : undefined;
  }

  /** The new path of a link, in the manner in which it was typed. Undefined where it can stay. */
  #pathFor({ kind, id, typed: link }: Link): string | undefined {
    const { from } = link;
    const plan = this.#plan;
    if (link.syntax === 'snippet') return after(plan, id) === id ? undefined : below(from, after(plan, id));
    const page = this.#pages.get(from);
    if (link.syntax === 'setting') {
      const path = follow(from, link.path) ?? '';
      const next = between(after(plan, from), after(plan, path));
      return next === between(from, path) ? undefined : next;
    }
    // A world's prose is no page, and does not move.
    if (!page) {
      const file = kind === 'article' ? this.#articleFiles.get(id) : id;
      if (file === undefined || after(plan, file) === file) return undefined;
      return inManner(link.path, between(folderOf(from), after(plan, file)));
    }
    return this.#fromPage(link, page);
  }

  #fromPage(link: Pick<TypedPath, 'path' | 'syntax'>, page: WikiPage): string | undefined {
    if (link.path === '') return undefined;
    const resolution = resolveReference(link, page, this.#wiki.resolver);
    if (!resolution) return link.syntax === 'wikilink' ? undefined : this.#wanted(link.path, page);
    const { target, by } = resolution;
    const file = this.#fileOf(target);
    if (file === undefined || by === 'id' || (by === 'redirect' && link.path.startsWith('/')))
      return undefined;
    if (by === 'title' && this.#stillMeans(link.path, file, page)) return undefined;
    const isName = by === 'name' || by === 'title';
    return isName ? this.#name(link.path, file, page) : this.#path(link.path, resolution, file, page);
  }

  /** A title gives way to a file of that name, and to a nearer page with that title. */
  #stillMeans(title: string, file: string, page: WikiPage): boolean {
    const from: Location = this.#wiki.layout.locate(after(this.#plan, page.file)) ?? page;
    const [found] = [...this.#vault.byName(title, from), ...this.#vault.byTitle(title, from)];
    return found === after(this.#plan, file);
  }

  /** A path that leads from every page to where a link led from this one. */
  #pathFromRoot(link: TypedPath): string | undefined {
    const page = this.#pages.get(link.from);
    const resolution = page && resolveReference(link, page, this.#wiki.resolver);
    const file = resolution && this.#fileOf(resolution.target);
    if (file === undefined) return undefined;
    const to = after(this.#plan, file);
    return inManner(link.path, `/${this.#wiki.layout.locate(to)?.path ?? to}`);
  }

  #fileOf(target: Target): string | undefined {
    return fileOf(target) ?? (target.kind === 'article' ? this.#articleFiles.get(target.id) : undefined);
  }

  /** A link to a page or image that is yet to be made goes on pointing at the same place. */
  #wanted(typed: string, page: WikiPage): string | undefined {
    const file = typed.startsWith('/') ? undefined : follow(folderOf(page.file), typed);
    if (file === undefined) return undefined;
    const isFile = isMarkdown(typed) || tagFor(typed) !== 'a' || this.#wiki.project.files.exists(file);
    return isFile ? this.#relative(typed, file, page) : undefined;
  }

  #relative(typed: string, file: string, page: WikiPage): string | undefined {
    const [oldFolder, newFolder] = [folderOf(page.file), folderOf(after(this.#plan, page.file))];
    const way = between(newFolder, after(this.#plan, file));
    // `../a/page.md` in the folder `a` is the way `page.md`, but only while the folder has that name.
    const typedWay = (folder: string): string => between(folder, follow(folder, typed) ?? '');
    if (way === between(oldFolder, file) && typedWay(oldFolder) === typedWay(newFolder)) return undefined;
    return typed.startsWith('./') && !way.startsWith('../') ? `./${way}` : way;
  }

  #path(typed: string, { by }: Resolution, file: string, page: WikiPage): string | undefined {
    const [from, to] = [after(this.#plan, page.file), after(this.#plan, file)];
    const isAbsolute = typed.startsWith('/');
    if (to === file && (isAbsolute || from === page.file)) return undefined;
    if (by === 'file') return inManner(typed, this.#relative(typed, file, page));
    if (by === 'project') return inManner(typed, `/${to}`);
    if (by === 'url' && !isMarkdown(typed)) return this.#url(isAbsolute, from, to);
    return inManner(typed, isAbsolute ? `/${below(page.root, to)}` : between(folderOf(from), to));
  }

  /** Raw HTML in a Zensical site has to be written from the page's URL. */
  #url(isAbsolute: boolean, from: string, to: string): string {
    const { layout, project } = this.#wiki;
    const urlAt = (file: string): string => {
      const path = layout.locate(file)?.path ?? file;
      return isMarkdown(path) ? urlOfPath(path, project) : path;
    };
    const url = urlAt(to);
    if (isAbsolute) return project.site.base + url;
    return (between(folderOf(urlAt(from)), url) || '.') + (/(?:^|\/)$/.test(url) ? '/' : '');
  }

  /** A name stays while it means the same file. Else it gets as many folders as it had, or as it needs. */
  #name(typed: string, file: string, page: WikiPage): string | undefined {
    const { layout } = this.#wiki;
    const to = after(this.#plan, file);
    const from: Location = layout.locate(after(this.#plan, page.file)) ?? page;
    const means = (name: string): boolean => this.#vault.byName(name, from).join('\n') === to;
    const wasTied = this.#wiki.resolver.vault.byName(typed, page).length > 1;
    if (means(typed) || (wasTied && this.#vault.byName(typed, from)[0] === to)) return undefined;
    const path = layout.locate(to)?.path ?? to;
    const names = endingsOf(isMarkdown(typed) ? path : stemOf(path));
    const name = (typed.includes('/') ? names : names.toReversed()).find(means);
    return name ?? `./${between(folderOf(after(this.#plan, page.file)), to)}`;
  }
}

/** A link that named a page without its extension, or by its folder, goes on doing so. */
function inManner(typed: string, path: string | undefined): string | undefined {
  if (path === undefined || isMarkdown(typed) || !isMarkdown(path)) return path;
  if (typed.endsWith('.html')) return `${stemOf(path)}.html`;
  if (stemOf(nameOf(path)) === 'index') return path.slice(0, -nameOf(path).length) || './';
  return stemOf(path);
}
