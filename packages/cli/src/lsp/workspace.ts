import { realpathSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { type CompileOptions, type Registry, type Watcher, watch } from '@waylore/content';
import { type Cursor, projectPath } from '@waylore/content/editor';
import type { TextDocumentPositionParams, TextDocuments } from 'vscode-languageserver';
import type { TextDocument } from 'vscode-languageserver-textdocument';

/** A config is run, so it counts only as it is saved: half-typed code may do anything, or never end. */
const CONFIG = /(?:^|\/)waylore\.config\.m?[jt]s$/;

/** One project as an editor has it: the disk, with the open documents on top. */
export class Workspace {
  /** As the editor spells it, which may be through a symlink. */
  readonly dir: string;
  readonly watcher: Watcher;
  readonly #realDir: string;
  readonly #options: CompileOptions;
  readonly #documents: TextDocuments<TextDocument>;
  /** By file. */
  #open = new Map<string, TextDocument>();
  #unsaved = new Map<string, string>();
  #finished: Registry | undefined;
  #lastWhole: Registry | undefined;

  constructor(dir: string, options: CompileOptions, documents: TextDocuments<TextDocument>) {
    this.dir = dir;
    this.#realDir = realpathSync.native(dir);
    this.#options = options;
    this.#documents = documents;
    this.watcher = watch(dir, options);
  }

  /** For a compilation of its own, such as that of a planned change. */
  get options(): CompileOptions {
    return { ...this.#options, unsaved: this.#unsaved };
  }

  /** Undefined for what is not in the project. */
  fileOf(uri: string): string | undefined {
    if (!uri.startsWith('file:')) return undefined;
    const path = fileURLToPath(uri);
    return projectPath(this.dir, path) ?? projectPath(this.#realDir, path);
  }

  uriOf(file: string): string {
    return this.#open.get(file)?.uri ?? pathToFileURL(join(this.dir, file)).href;
  }

  documentOf(file: string): TextDocument | undefined {
    return this.#open.get(file);
  }

  cursorAt({ textDocument: { uri }, position }: TextDocumentPositionParams): Cursor | undefined {
    const [file, document] = [this.fileOf(uri), this.#documents.get(uri)];
    if (file === undefined || !document) return undefined;
    return { file, text: document.getText(), offset: document.offsetAt(position) };
  }

  /** Takes in the open documents as they are now. `closed` is still listed while its closing is told. */
  sync(closed?: TextDocument): void {
    this.#open = new Map();
    for (const document of this.#documents.all()) {
      const file = this.fileOf(document.uri);
      if (file && document !== closed) this.#open.set(file, document);
    }
    const texts = [...this.#open].map(([file, document]) => [file, document.getText()] as const);
    this.#unsaved = new Map(texts.filter(([file]) => !CONFIG.test(file)));
    this.watcher.setUnsaved(this.#unsaved);
  }

  /** With every keystroke so far compiled in. */
  async current(): Promise<Registry> {
    const registry = await this.watcher.current();
    this.#finished = registry;
    if (registry.structure.isWhole) this.#lastWhole = registry;
    return registry;
  }

  /** The last registry that was finished, without waiting for a newer one, and the last whose data had no error. */
  async recent(file: string): Promise<[Registry, Registry | undefined]> {
    const isKnown = this.#finished?.project.files.overlay.has(file);
    return [isKnown && this.#finished ? this.#finished : await this.current(), this.#lastWhole];
  }
}
