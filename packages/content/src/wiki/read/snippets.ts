import type { Report } from '../../diagnostics/diagnostic.ts';
import { digestOf } from '../../files/digest.ts';
import type { ProjectFiles } from '../../files/files.ts';
import { Listing } from '../../files/listing.ts';
import { follow, isWithin } from '../../files/paths.ts';
import { remembered } from '../../maps.ts';
import type { Include, ParseOptions } from '../../markdown/page.ts';
import type { MarkdownSettings } from '../../project/project.ts';
import { readSnapshot } from './snapshot.ts';

/**
 * The files that `--8<--` may include, each read once. With the settings, they are all that parsing a page
 * depends on besides its text.
 */
export class Snippets {
  readonly settings: MarkdownSettings;
  readonly files: ProjectFiles;
  readonly listing: Listing;
  /** The files that are private, and so count as missing. */
  readonly refused: ReadonlySet<string>;
  readonly parseOptions: ParseOptions;
  readonly #optionsDigest: string;
  readonly #texts = new Map<string, string | undefined>();
  readonly #digests = new Map<string, string>();

  constructor(files: ProjectFiles, settings: MarkdownSettings, refused: ReadonlySet<string> = new Set()) {
    this.refused = refused;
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
    return remembered(this.#texts, typed, () => {
      const file = this.fileOf(typed);
      return file === undefined || this.refused.has(file) ? undefined : this.textOf(file);
    });
  }

  /** A file is read as a page is, and so are its faults reported. */
  textOf(file: string, report: Report = () => {}): string | undefined {
    const snapshot = readSnapshot(this.files, file, undefined, report);
    return snapshot && new TextDecoder().decode(snapshot.bytes);
  }

  /** Changes with the settings, and when any of these snippets changes, appears or goes. */
  digest(includes: readonly Include[]): string {
    const digests = includes.map(({ path: typed }) =>
      remembered(this.#digests, typed, () => digestOf(JSON.stringify([typed, this.text(typed)]))),
    );
    return [this.#optionsDigest, ...digests].join();
  }
}
