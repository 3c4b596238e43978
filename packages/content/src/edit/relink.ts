import { below, between, childOf, folderOf, follow, isMarkdown, nameOf, stemOf } from '../files/paths.ts';
import type { Reference } from '../markdown/page.ts';
import type { Location } from '../wiki/identify/layout.ts';
import type { WikiPage } from '../wiki/identify/pages.ts';
import { urlOfPath } from '../wiki/identify/urls.ts';
import { resolveReference } from '../wiki/link/check.ts';
import { fileOf, type Target } from '../wiki/link/places.ts';
import type { Resolution } from '../wiki/link/resolver.ts';
import { endingsOf, Vault } from '../wiki/link/vault.ts';
import { tagFor } from '../wiki/render/media.ts';
import type { Wiki } from '../wiki/wiki.ts';
import { after, type Plan } from './plan.ts';

/** Works out what each link must say after a move, to lead where it led before. */
export class Relinker {
  readonly #wiki: Wiki;
  readonly #plan: Plan;
  /** As it will be. */
  readonly #vault: Vault;
  /** The paths that generated indexes would have, by ID. */
  readonly #indexes: ReadonlyMap<string, string>;

  constructor(wiki: Wiki, plan: Plan) {
    const { layout, project, resolver, folders } = wiki;
    this.#wiki = wiki;
    this.#plan = plan;
    this.#vault = new Vault(
      layout,
      project.locales.map(({ code }) => code),
      () => resolver.vaultFiles().map((each) => ({ ...each, file: after(plan, each.file) })),
    );
    this.#indexes = new Map(
      [...folders.values()].map(({ id, root, path }) => [id, childOf(childOf(root, path), 'index.md')]),
    );
  }

  /** The new path of a link, in the manner in which it was typed. Undefined where it can stay. */
  pathFor(link: Pick<Reference, 'path' | 'syntax'>, page: WikiPage): string | undefined {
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
  pathFromRoot(link: Pick<Reference, 'path' | 'syntax'>, page: WikiPage): string | undefined {
    const resolution = resolveReference(link, page, this.#wiki.resolver);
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
