import { posix } from 'node:path';
import { FILE_START, type Report } from '../../diagnostics/diagnostic.ts';
import { attempt, type FileKind } from '../../files/files.ts';
import { Listing } from '../../files/listing.ts';
import { below, childOf, fold, folderOf, isMarkdown, isWithin, nameOf, stemOf } from '../../files/paths.ts';
import { remembered } from '../../maps.ts';
import type { PageFacts } from '../../markdown/page.ts';
import type { Project } from '../../project/project.ts';
import type { Snippets } from '../read/snippets.ts';
import type { Layout, Location } from './layout.ts';

/** Why a file is not published, in words that follow "It is". */
export const REASONS = {
  absent: 'excluded, hidden or outside the project',
  private: 'a draft, or may be meant as one, or translates a page that is not published',
  script: 'a script',
  note: 'Markdown, and no page of the wiki',
  source: "one of the project's settings or structural files",
} as const;

export type Reason = keyof typeof REASONS;

type Matcher = (path: string) => boolean;
/** All that the frontmatter of a page, a snippet or a `.meta.yml` can say. */
type Head = Pick<PageFacts, 'mark' | 'frontmatter' | 'faults'>;

/** Each part is undefined where nothing is said of it. */
interface Wish {
  readonly isPrivate?: boolean;
  readonly isLocked?: boolean;
}

/** Markdown under any name, with an editor's copy of it. */
const NOTE = /\.(?:md|mdx|markdown|mdown|mkdn?|mdwn)(?:[~#]|\.(?:bak|orig|old|rej|swp|tmp|txt))?$/i;
const DATA = /\.(?:ya?ml|json|[ct]sv)$/i;
const SETTINGS = /(?:^|\/)(?:waylore\.(?:(?:[\w-]+\.)?lock|config\.\w+)|mkdocs\.ya?ml|zensical\.toml)$/i;
/** The keys with which `encryptcontent` locks a page. */
const PASSWORD_KEYS = ['password', 'level', 'use_secret'];

export async function matcherOf(lines: readonly string[]): Promise<Matcher> {
  if (lines.length === 0) return () => false;
  const patterns = (await import('ignore')).default({ allowRelativePaths: true }).add([...lines]);
  return (path) => patterns.ignores(path);
}

async function headOf(text: string, project: Project): Promise<Head> {
  const { readHead } = await import('../../markdown/parse-page.ts');
  const { data, mark, faults } = readHead(text, project.markdown.options);
  return { frontmatter: data, mark, faults };
}

/**
 * The one decision on which files may be published. Articles are made only of the pages that it lets pass, and
 * links, stylesheets and snippets ask it for every other file, so no output has rules of its own.
 */
export class Privacy {
  /** The project's files, without those that its settings keep out of the wiki. */
  readonly files: Listing;
  readonly #project: Project;
  readonly #layout: Layout;
  readonly #isDraft: Matcher;
  readonly #report: Report;
  /** By folder: what the `.meta.yml` files in and above it say. */
  readonly #folders = new Map<string, Promise<Wish>>();
  readonly #pages = new Map<string, Reason | undefined>();
  #keptNames: ReadonlySet<string> | undefined;
  #structural: ReadonlySet<string> | undefined;

  static async of(project: Project, layout: Layout, report: Report): Promise<Privacy> {
    const [isExcluded, isDraft] = [await matcherOf(project.exclude), await matcherOf(project.privacy.drafts)];
    return new Privacy(project, layout, isExcluded, isDraft, report);
  }

  private constructor(
    project: Project,
    layout: Layout,
    isExcluded: Matcher,
    isDraft: Matcher,
    report: Report,
  ) {
    this.#project = project;
    this.#layout = layout;
    this.#isDraft = isDraft;
    this.#report = report;
    const { world, privacy } = project;
    const isOut: Matcher = (path) =>
      isExcluded(path) ||
      isDraft(path) ||
      (!path.endsWith('/') && privacy.patterns.some((pattern) => pattern.test(path)));
    this.files = new Listing(
      project.files,
      (path, kind) =>
        (world !== undefined && isWithin(world.folder, path)) || this.#matches(isOut, path, kind),
    );
  }

  /** Undefined for a file that may be published. Any but a page is, only if something published refers to it. */
  reasonFor(file: string): Reason | undefined {
    if (this.#pages.has(file)) return this.#pages.get(file);
    if (this.files.exact(file) === undefined) return 'absent';
    const names = [file, ...(this.#project.files.kind(file) === 'symlink' ? [this.#target(file)] : [])];
    if (names.some((name) => NOTE.test(name))) return 'note';
    return names.some((name) => this.#isSource(name)) ? 'source' : undefined;
  }

  /** Whether a path ends in the name of a page that is not published, or of a folder that holds one. */
  keepsBack(path: string): boolean {
    if (!this.#keptNames) {
      const unfiltered = new Listing(this.#project.files);
      const pages = this.#project.roots.flatMap((root) => [...unfiltered.walk(root)]).filter(isMarkdown);
      const kept = pages.filter((file) => this.reasonFor(file) !== undefined);
      this.#keptNames = new Set(kept.flatMap((file) => fold(stemOf(file)).split('/')));
    }
    return this.#keptNames.has(fold(stemOf(nameOf(path))));
  }

  /** Whether a page is private by its own word, or its folder's. Its original may yet make it so. */
  async hides(file: string, head: Head): Promise<boolean> {
    const { isPrivate, isLocked } = await this.#wishOf(head, folderOf(file));
    return isPrivate || (isLocked ?? this.#project.privacy.passwords === 'all');
  }

  /** Whether it translates a file that is no page, as one that is excluded or cannot be read. */
  isOrphan(location: Location, pages: ReadonlySet<string>): boolean {
    const { defaultLocale } = this.#layout;
    if (location.locale === defaultLocale) return false;
    const originals = this.#layout.variants(location, defaultLocale);
    return (
      !originals.some((file) => pages.has(file)) && originals.some((file) => this.#project.files.exists(file))
    );
  }

  /** Records what became of a page, once its translations are known. */
  settle(file: string, reason: Reason | undefined): void {
    this.#pages.set(file, reason);
  }

  /** An excluded file may be a snippet, since that keeps it from being a page. Nothing private may. */
  async mayInclude(file: string, snippets: Snippets): Promise<boolean> {
    for (const name of new Set([file, this.#target(file)])) {
      if (this.#pages.get(name) !== undefined || (await this.#isPrivateText(name, snippets))) return false;
      const location = this.#pages.has(name) ? undefined : this.#layout.locate(name);
      for (const original of location ? this.#layout.variants(location, this.#layout.defaultLocale) : []) {
        if (this.#project.files.exists(original) && (await this.#isPrivateText(original, snippets)))
          return false;
      }
    }
    return true;
  }

  async #isPrivateText(file: string, snippets: Snippets): Promise<boolean> {
    if (this.#pages.has(file)) return this.#pages.get(file) !== undefined;
    if (this.#matches(this.#isDraft, file, 'file')) return true;
    const text = snippets.textOf(file, this.#report);
    if (text === undefined) return true;
    // Code and data have keys of their own, so only prose, or what opens as frontmatter does, can be marked.
    if (!isMarkdown(file) && (DATA.test(file) || !/^\s*(?:---|\+\+\+|%%|<!--)/.test(text))) return false;
    return this.hides(file, await headOf(text, this.#project));
  }

  /** As in Material, the nearest word counts. `folder` is the first to inherit from. */
  async #wishOf(head: Head | undefined, folder: string | undefined): Promise<Wish> {
    const inherited =
      folder !== undefined && this.#project.roots.some((root) => isWithin(root, folder))
        ? await remembered(this.#folders, folder, async () =>
            this.#wishOf(await this.#readMeta(folder), folder === '' ? undefined : folderOf(folder)),
          )
        : {};
    return {
      isPrivate: head?.mark?.isPrivate ?? inherited.isPrivate,
      isLocked: (head && this.#locks(head)) ?? inherited.isLocked,
    };
  }

  /** Undefined where it does not say. An empty password takes a page out of the global one. */
  #locks({ frontmatter, faults }: Head): boolean | undefined {
    if (this.#project.privacy.passwords === undefined) return undefined;
    if (faults.some(({ code }) => code === 'frontmatter-unreadable')) return true;
    const given = Object.entries(frontmatter).filter(([key]) => PASSWORD_KEYS.includes(fold(key)));
    return given.length > 0 ? given.some(([, value]) => value !== '') : undefined;
  }

  async #readMeta(folder: string): Promise<Head | undefined> {
    const { files, privacy } = this.#project;
    const file = childOf(folder, privacy.metaFile);
    if (!files.exists(file)) return undefined;
    const text = attempt(() => files.utf8(file)) ?? '\0';
    const head = await headOf(`---\n${text.replace(/^---[ \t]*(?=\r?\n)/m, '')}\n---\n`, this.#project);
    const isUnreadable =
      text.includes('\0') || head.faults.some(({ code }) => code === 'frontmatter-unreadable');
    if (!isUnreadable && !head.mark?.faults.length) return head;
    const message = 'This may make drafts of the pages in its folder, so they are kept private.';
    const hint = 'Save it as UTF-8 YAML, with "draft: true" or "draft: false".';
    this.#report({ code: 'privacy-unclear', severity: 'error', file, ...FILE_START, message, hint });
    return { ...head, mark: { isPrivate: true, faults: [] } };
  }

  #matches(matcher: Matcher, path: string, kind: FileKind): boolean {
    const root = this.#project.roots.find((each) => each !== path && isWithin(each, path));
    return root !== undefined && matcher(below(root, path) + (kind === 'folder' ? '/' : ''));
  }

  #target(file: string): string {
    return attempt(() => this.#project.files.realPath(file)) ?? file;
  }

  #isSource(file: string): boolean {
    const { files, inputs, paths, configFile, mkdocsFile } = this.#project;
    // A wiki may offer an example of such a file, below its own top.
    const isSettings =
      [configFile, mkdocsFile, ...inputs].includes(file) || SETTINGS.exec(file)?.[0] === file;
    if (isSettings || !DATA.test(file)) return isSettings;
    const { encounters, maps, ...places } = paths;
    this.#structural ??= new Set(files.glob([...encounters, ...maps]));
    const stem = (path: string): string => fold(posix.join(path, '.').replace(DATA, ''));
    return (
      this.#structural.has(file) || Object.values(places).some((each) => isWithin(stem(each), stem(file)))
    );
  }
}
