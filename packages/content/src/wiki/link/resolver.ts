import { extname } from 'node:path';
import {
  childOf,
  decodePath,
  folderOf,
  follow,
  isHidden,
  isMarkdown,
  nameOf,
  stemOf,
} from '../../files/paths.ts';
import { once } from '../../maps.ts';
import type { Move, Project } from '../../project/project.ts';
import { versionOf } from '../identify/catalog.ts';
import { urlOf, urlOfPath } from '../identify/folders.ts';
import type { WikiPage } from '../identify/pages.ts';
import { REASONS } from '../identify/privacy.ts';
import { type ArticleTarget, Places, type PlacesInput, type Spelling, type Target } from './places.ts';
import { Vault, type VaultFile } from './vault.ts';

/** What a link was read as: a path from the file, the root, the page's URL or the project; or something else. */
type Reading = 'file' | 'root' | 'url' | 'project' | 'redirect' | 'name' | 'title' | 'id';

export interface Resolution {
  readonly target: Target;
  readonly by: Reading;
  /** A file that the name fits as well as it fits the target. */
  readonly rival?: string;
}

export interface ResolverInput extends PlacesInput {
  readonly project: Project;
  /** Every file below the roots. */
  readonly listing: readonly string[];
  readonly moves: readonly Move[];
}

const SPELLINGS: readonly Spelling[] = ['exact', 'folded'];

/** What a wikilink may call a page, besides its file's name. */
export function titlesOf({ metadata, facts }: WikiPage): string[] {
  return [...metadata.aliases, metadata.title ?? facts.opening?.text].filter((title) => title !== undefined);
}

/** The resolver of a wiki whose pages have since been edited, and have kept their identities. */
interface Earlier {
  readonly resolver: Resolver;
  readonly edited: ReadonlyMap<string, WikiPage>;
  readonly isRetitled: boolean;
}

/** Finds what a link means. */
export class Resolver {
  readonly places: Places;
  readonly vault: Vault;
  readonly #input: ResolverInput;
  #byUrl: Map<string | undefined, Target | undefined> | undefined;
  /** The names of the files, without folder or extension. */
  readonly names: () => readonly string[];
  readonly #privateIds: () => ReadonlySet<string | undefined>;

  constructor(input: ResolverInput, earlier?: Earlier) {
    const { layout, pages, catalog } = input;
    const known = earlier?.resolver;
    this.#input = input;
    this.places = new Places(input, known?.places, earlier?.edited);
    const files = (): VaultFile[] => this.vaultFiles();
    this.vault =
      (earlier?.isRetitled ? known?.vault.retitled(files) : known?.vault) ?? new Vault(layout, files);
    this.names =
      known?.names ?? once(() => [...new Set(this.vaultFiles().map(({ file }) => stemOf(nameOf(file))))]);
    this.#privateIds = known
      ? known.#privateIds
      : once(
          () =>
            new Set(pages.filter((page) => !catalog.entryOf.has(page)).map(({ metadata }) => metadata.id)),
        );
  }

  vaultFiles(): VaultFile[] {
    const { pages, listing } = this.#input;
    const titled = pages.map((page) => ({ file: page.file, titles: titlesOf(page) }));
    return [...titled, ...listing.filter((file) => !isMarkdown(file)).map((file) => ({ file, titles: [] }))];
  }

  /** A Markdown or HTML link: against the file, the wiki's root, then the page's URL. */
  fileLink(typed: string, from: WikiPage): Resolution | undefined {
    const byPath = this.#byPath(typed, from);
    if (byPath) return byPath;
    // Obsidian can be set to write Markdown links with the shortest name that it would resolve. GitHub has no other.
    const { project, layout } = this.#input;
    const named =
      from.metadata.id === undefined && (project.isVault || layout.isGithubWiki) && this.#byName(typed, from);
    return named || this.#byId(typed, from);
  }

  /** A wikilink, as Obsidian resolves it. Failing that, it may give an alias, a title or an ID. */
  wikilink(typed: string, from: WikiPage): Resolution | undefined {
    return (
      (/^\.{0,2}\//.test(typed) ? undefined : this.#byName(typed, from)) ??
      (/[/\\.]/.test(typed) ? this.#byPath(typed, from) : undefined) ??
      this.#among(this.vault.byTitle(typed, from), 'title', from) ??
      this.#byId(typed, from)
    );
  }

  /** The article that has, or once had, an ID. */
  article(id: string, locale: string): ArticleTarget | undefined {
    const { entries, renamed } = this.#input.catalog;
    const live = entries.get(id);
    const entry = live?.stable ? live : (renamed.get(id) ?? live);
    if (!entry || !entries.has(entry.id)) return undefined;
    return { kind: 'article', id: entry.id, page: versionOf(entry, locale) };
  }

  /** Why a file is not published, as a sentence. */
  reasonAgainst(file: string): string | undefined {
    const reason = this.#input.privacy.reasonFor(file);
    return reason && `It is ${REASONS[reason]}.`;
  }

  isStable({ id }: ArticleTarget): boolean {
    return this.#input.catalog.entries.get(id)?.stable === true;
  }

  /** What a path in the project's settings names. It starts at a root, and may end in an anchor. */
  setting(typed: string, locale: string): Target | undefined {
    const spellings = [typed, decodePath(typed.replace(/#.*/, ''))];
    const { roots } = this.#input.project;
    for (const path of roots.flatMap((root) => spellings.flatMap((each) => follow(root, each) ?? []))) {
      const target = this.places.at(path, locale, 'exact') ?? this.places.at(path, locale, 'folded');
      if (target) return target;
    }
    return undefined;
  }

  /** Whether a link that leads nowhere names something that is kept back, and not a page that is yet to be written. */
  isWithheld(typed: string, from: WikiPage): boolean {
    const { project, privacy } = this.#input;
    const path = follow(typed.startsWith('/') ? from.root : folderOf(from.file), typed);
    return (
      path === undefined ||
      isHidden(path) ||
      this.#privateIds().has(typed) ||
      privacy.keepsBack(path) ||
      (extname(path) !== '' && project.files.exists(path))
    );
  }

  #byId(typed: string, { locale }: WikiPage): Resolution | undefined {
    const target = this.article(typed, locale);
    return target && this.isStable(target) ? { target, by: 'id' } : undefined;
  }

  #byName(typed: string, from: WikiPage): Resolution | undefined {
    return this.#among(this.vault.byName(typed, from), 'name', from);
  }

  #among([file, rival]: readonly string[], by: Reading, { locale }: WikiPage): Resolution | undefined {
    return file === undefined ? undefined : { target: this.places.ofFile(file, locale), by, rival };
  }

  #byPath(typed: string, from: WikiPage): Resolution | undefined {
    for (const spelling of SPELLINGS) {
      let unpublished: Resolution | undefined;
      for (const [by, path] of this.#readings(typed, from)) {
        const target = path === undefined ? undefined : this.places.at(path, from.locale, spelling);
        if (target?.kind === 'private') unpublished ??= { target, by };
        else if (target) return { target, by };
      }
      if (unpublished) return unpublished;
    }
    const url = isMarkdown(typed) ? undefined : this.#asUrl(typed, from);
    const id = url?.startsWith('id/') ? url.slice('id/'.length) : undefined;
    const target = id === undefined ? this.#otherUrls().get(url) : this.article(id, from.locale);
    return target && { target, by: 'redirect' };
  }

  *#readings(typed: string, from: WikiPage): Generator<[Reading, string | undefined]> {
    const absolute = typed.startsWith('/');
    if (!absolute) yield ['file', follow(folderOf(from.file), typed)];
    const belowRoot = follow('', typed);
    if (belowRoot !== undefined) yield ['root', childOf(from.root, belowRoot)];
    const url = this.#asUrl(typed, from);
    if (url !== undefined) yield ['url', childOf(from.root, url)];
    // GitHub reads `/docs/wiki/page.md` from the top of the repository.
    if (absolute) yield ['project', belowRoot];
  }

  /** Where a browser would take the link, below the site's base. */
  #asUrl(typed: string, from: WikiPage): string | undefined {
    const { project, folders } = this.#input;
    const base = decodePath(project.site.base);
    if (typed.startsWith('/'))
      return follow('', `${typed}/`.startsWith(base) ? typed.slice(base.length) : typed);
    return follow(folderOf(urlOf(from, project, folders)), typed);
  }

  /** The URLs that redirect, without their closing slashes. */
  #otherUrls(): ReadonlyMap<string | undefined, Target | undefined> {
    const { project, moves, layout } = this.#input;
    const [root = ''] = project.roots;
    this.#byUrl ??= new Map(
      moves.map(({ from, to }) => [
        urlOfPath(from, project).replace(/\/$/, ''),
        this.places.at(childOf(root, to.replace(/#.*/, '')), layout.defaultLocale, 'exact'),
      ]),
    );
    return this.#byUrl;
  }
}
