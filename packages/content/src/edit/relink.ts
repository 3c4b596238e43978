import { spanLocator } from '../diagnostics/position.ts';
import {
  below,
  between,
  childOf,
  folderOf,
  follow,
  isMarkdown,
  isMdx,
  nameOf,
  stemOf,
} from '../files/paths.ts';
import { groupBy } from '../maps.ts';
import type { Occurrence, References, TypedPath } from '../references/references.ts';
import { urlOfPath } from '../wiki/identify/folders.ts';
import type { Location } from '../wiki/identify/layout.ts';
import type { WikiPage } from '../wiki/identify/pages.ts';
import { referenceIn, resolveReference } from '../wiki/link/check.ts';
import { fileOf, type Target } from '../wiki/link/places.ts';
import type { Resolution } from '../wiki/link/resolver.ts';
import { endingsOf, Vault } from '../wiki/link/vault.ts';
import { tagFor } from '../wiki/render/links.ts';
import type { Wiki } from '../wiki/wiki.ts';
import type { Revision } from './edits.ts';
import { after, type Plan } from './plan.ts';
import { respell } from './respell.ts';

type Link = Occurrence & { readonly typed: TypedPath };

/** Works out what each link must say after a move, to lead where it led before. */
export class Relinker {
  readonly #wiki: Wiki;
  readonly #plan: Plan;
  readonly #pages: ReadonlyMap<string, WikiPage>;
  /** As it will be. */
  readonly #vault: Vault;
  /** The paths that generated indexes would have, by ID. */
  readonly #indexes: ReadonlyMap<string, string>;

  constructor(wiki: Wiki, plan: Plan) {
    const { layout, resolver, folders } = wiki;
    this.#wiki = wiki;
    this.#plan = plan;
    this.#pages = new Map(wiki.pages.map((page) => [page.file, page]));
    this.#vault = new Vault(layout, () =>
      resolver.vaultFiles().map((each) => ({ ...each, file: after(plan, each.file) })),
    );
    this.#indexes = new Map(
      [...folders.values()].map(({ id, root, path }) => [id, childOf(childOf(root, path), 'index.md')]),
    );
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
        .map(({ place, typed, path }) => respell(text, spanOf(place), typed.syntax, path))
        .filter((edit) => edit.text !== text.slice(...edit.span));
      return edits.length > 0 ? { file, bytes, edits } : [];
    });
  }

  /** A link in a snippet is read from each page that shows it. Where they need different paths, it starts at the root. */
  #agreedPath(readings: readonly Link[]): string | undefined {
    const paths = new Set(readings.map((link) => this.#pathFor(link)));
    const agreed = paths.size > 1 ? new Set(readings.map(({ typed }) => this.#pathFromRoot(typed))) : paths;
    return agreed.size === 1 ? [...agreed][0] : undefined;
  }

  /** The new path of a link, in the manner in which it was typed. Undefined where it can stay. */
  #pathFor({ id, typed: link }: Link): string | undefined {
    const { from } = link;
    const plan = this.#plan;
    if (link.syntax === 'snippet') return after(plan, id) === id ? undefined : below(from, after(plan, id));
    const page = this.#pages.get(from);
    // A setting and a world's prose are no pages. Their paths start at a folder.
    if (!page) {
      const folder = link.syntax === 'setting' ? from : folderOf(from);
      const path = follow(folder, link.path) ?? '';
      const next = between(after(plan, folder), after(plan, path));
      return next === between(folder, path) ? undefined : next;
    }
    return this.#fromPage(link, page);
  }

  #fromPage(link: Pick<TypedPath, 'path' | 'syntax'>, page: WikiPage): string | undefined {
    if (link.path === '') return undefined;
    const resolution = resolveReference(link, page, this.#wiki.resolver);
    if (!resolution) return link.syntax === 'wikilink' ? undefined : this.#wanted(link.path, page);
    const { target, by } = resolution;
    const file = this.#fileOf(target);
    const isLasting = by === 'id' || by === 'title' || (by === 'redirect' && link.path.startsWith('/'));
    if (file === undefined || isLasting) return undefined;
    return by === 'name' ? this.#name(link.path, file, page) : this.#path(link.path, resolution, file, page);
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
    return fileOf(target) ?? (target.kind === 'article' ? this.#indexes.get(target.id) : undefined);
  }

  /** A link to a page or image that is yet to be made goes on pointing at the same place. */
  #wanted(typed: string, page: WikiPage): string | undefined {
    const isFile = !typed.startsWith('/') && (isMarkdown(typed) || tagFor(typed) !== 'a');
    const file = isFile ? follow(folderOf(page.file), typed) : undefined;
    return file === undefined ? undefined : this.#relative(typed, file, page);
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
    if (means(typed) || (wasTied && to === file)) return undefined;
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
