import { digestOf } from '../../files/digest.ts';
import type { ProjectFiles } from '../../files/files.ts';
import { Listing } from '../../files/listing.ts';
import { follow, isWithin } from '../../files/paths.ts';
import { remembered } from '../../maps.ts';
import type { Include, ParseOptions } from '../../markdown/page.ts';
import type { MarkdownSettings } from '../../project/project.ts';
import { asFlag } from '../../project/values.ts';
import { MAX_PAGE_BYTES } from './snapshot.ts';

const FRONTMATTER = /^\s*---[\s\S]*?[\r\n](?:---|\.\.\.|$)/;
const PRIVACY_KEY = /[\r\n{,][ \t]*["']?(draft|publish)["']?[ \t]*:[ \t\u00a0]*["']?([^\s"',}#]+)/gi;

/** Tells without the YAML parser, which a warm run never loads. In doubt, a file is private. */
function isPrivate(text: string): boolean {
  const keys = FRONTMATTER.exec(text)?.[0].matchAll(PRIVACY_KEY) ?? [];
  return [...keys].some(([, key = '', value]) => asFlag(value) !== (key.toLowerCase() === 'publish'));
}

/**
 * The files that `--8<--` may include, each read once. With the settings, they are all that parsing a page
 * depends on besides its text.
 * Excluded files may be snippets, since that keeps them from being pages. Drafts may not.
 */
export class Snippets {
  readonly settings: MarkdownSettings;
  readonly files: ProjectFiles;
  readonly listing: Listing;
  readonly parseOptions: ParseOptions;
  readonly #optionsDigest: string;
  readonly #texts = new Map<string, string | undefined>();
  readonly #digests = new Map<string, string>();

  constructor(files: ProjectFiles, settings: MarkdownSettings) {
    this.files = files;
    this.settings = settings;
    this.parseOptions = { ...settings.options, include: (path) => this.text(path) };
    this.#optionsDigest = digestOf(JSON.stringify(settings.options));
    this.listing = new Listing(
      files,
      (path) => settings.world !== undefined && isWithin(settings.world, path),
    );
  }

  fileOf(typed: string): string | undefined {
    return this.settings.snippetFolders
      .flatMap((folder) => follow(folder, typed) ?? [])
      .map((path) => this.listing.folded(path))
      .find((file) => file !== undefined);
  }

  text(typed: string): string | undefined {
    return remembered(this.#texts, typed, () => this.#read(this.fileOf(typed)));
  }

  /** Changes with the settings, and when any of these snippets changes, appears or goes. */
  digest(includes: readonly Include[]): string {
    const digests = includes.map(({ path: typed }) =>
      remembered(this.#digests, typed, () => digestOf(JSON.stringify([typed, this.text(typed)]))),
    );
    return [this.#optionsDigest, ...digests].join();
  }

  #read(file: string | undefined): string | undefined {
    if (file === undefined) return undefined;
    try {
      if (this.files.status(file).size > MAX_PAGE_BYTES) return undefined;
      const text = this.files.text(file);
      return isPrivate(text) ? undefined : text;
    } catch {
      // The parser reports a snippet that it cannot have, at the line that asks for it.
      return undefined;
    }
  }
}
