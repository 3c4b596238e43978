import { isUtf8 } from 'node:buffer';
import { type Dirent, lstatSync, readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { isAbsolute, join, resolve } from 'node:path';
import { getSystemErrorMap } from 'node:util';
import { type FileSystemAdapter, globSync } from 'tinyglobby';
import { remembered } from '../maps.ts';
import { type Overlay, ResolvedOverlay } from './overlay.ts';
import { fold, projectPath } from './paths.ts';

export { escapePath as escapeGlob } from 'tinyglobby';

export type FileKind = 'file' | 'folder' | 'symlink' | 'other';

export interface FileStatus {
  readonly kind: FileKind;
  readonly size: number;
  /** The same under every path that leads to one saved file or folder. */
  readonly identity?: string;
  /** Differs once the file has been written again. Absent while it is unsaved, or too fresh for its times to tell. */
  readonly stamp?: string;
}

/** The coarsest step in which file systems record times. */
const TIME_STEP_MS = 2000;

/**
 * The one way to read a project: the disk, seen through an overlay. Paths are relative to the project, or
 * absolute. What cannot be read throws the system's error, which `reasonOf` puts into words.
 */
export class ProjectFiles {
  /** Absolute. */
  readonly dir: string;
  readonly overlay: Overlay;
  readonly #unsaved: ResolvedOverlay | undefined;
  readonly #names = new Map<string, readonly string[]>();

  constructor(dir: string, overlay: Overlay = new Map()) {
    this.dir = attempt(() => realpathSync.native(dir)) ?? resolve(dir);
    this.overlay = new Map(overlay);
    this.#unsaved = overlay.size > 0 ? new ResolvedOverlay(this.dir, overlay) : undefined;
  }

  /** Of what a symlink leads to. */
  status(path: string): FileStatus {
    const unsaved = this.#overlaid(path);
    if (unsaved)
      return unsaved === 'folder' ? { kind: 'folder', size: 0 } : { kind: 'file', size: unsaved.length };
    const stats = statSync(this.#onDisk(path));
    const { size, ino, birthtimeMs, mtimeMs, ctimeMs } = stats;
    const stamp = Date.now() - ctimeMs > TIME_STEP_MS ? `${ino} ${size} ${mtimeMs} ${ctimeMs}` : undefined;
    return { kind: kindOf(stats), size, identity: `${ino} ${Math.trunc(birthtimeMs)}`, stamp };
  }

  exists(path: string): boolean {
    return attempt(() => this.status(path)) !== undefined;
  }

  isFolder(path: string): boolean {
    return attempt(() => this.status(path))?.kind === 'folder';
  }

  /** What is at a path itself, without following a symlink there. */
  kind(path: string): FileKind | undefined {
    const own = resolve(this.dir, path);
    const isLink = attempt(() => lstatSync(own))?.isSymbolicLink() && this.#unsaved?.at(own) === undefined;
    return isLink ? 'symlink' : attempt(() => this.status(path))?.kind;
  }

  bytes(path: string): Buffer {
    const unsaved = this.#overlaid(path);
    if (unsaved === 'folder') throw systemError('EISDIR');
    return unsaved ?? readFileSync(this.#onDisk(path));
  }

  /** As UTF-8, without a byte order mark. */
  text(path: string): string {
    return new TextDecoder().decode(this.bytes(path));
  }

  /** For text that must not be misread: it throws unless the file is UTF-8. `bom` keeps a byte order mark. */
  utf8(path: string, { bom = false } = {}): string {
    const bytes = this.bytes(path);
    // UTF-16 with no byte order mark is valid UTF-8, but full of zeros.
    if (!isUtf8(bytes) || bytes.includes(0)) throw new Error('it is not saved as UTF-8');
    return new TextDecoder('utf-8', { ignoreBOM: bom }).decode(bytes);
  }

  /** Where a path leads once symlinks are followed, or undefined if that is outside the project. */
  realPath(path: string): string | undefined {
    return projectPath(this.dir, this.#realPath(path));
  }

  /** The names in a folder, in one order on every system. */
  list(folder: string): [name: string, kind: FileKind][] {
    const path = resolve(this.dir, folder);
    const read = (): Dirent[] => readdirSync(path, { withFileTypes: true });
    const saved = this.#overlaid(folder) === 'folder' ? (attempt(read) ?? []) : read();
    const kinds = new Map(saved.map((entry) => [entry.name, kindOf(entry)]));
    if (this.#unsaved) {
      const real = this.#unsaved.realPath(path);
      for (const name of [...kinds.keys(), ...this.#unsaved.namesIn(real)]) {
        const unsaved = this.#unsaved.at(join(real, name));
        if (unsaved === 'deleted') kinds.delete(name);
        else if (unsaved) kinds.set(name, unsaved === 'folder' ? 'folder' : 'file');
      }
    }
    return [...kinds].sort(([a], [b]) => (a < b ? -1 : 1));
  }

  /** A path or glob with each name cased as it is on disk, so that it finds the same on every system. */
  spelling(path: string): string {
    const spelled: string[] = [];
    for (const typed of path.split('/')) {
      const folder = this.#onDisk(spelled.join('/'));
      const names = remembered(this.#names, folder, () => attempt(() => readdirSync(folder).sort()) ?? []);
      const wanted = fold(typed);
      spelled.push(names.includes(typed) ? typed : (names.find((name) => fold(name) === wanted) ?? typed));
    }
    return spelled.join('/');
  }

  /** The files that match, whatever their letter case. In natural order, so that `stage-10` follows `stage-9`. */
  glob(patterns: readonly string[]): string[] {
    const fs = {
      readdirSync: (path: string) => this.list(path).map(([name, kind]) => ({ name, ...testsOf(kind) })),
      statSync: (path: string) => testsOf(this.status(path).kind),
      realpathSync: (path: string) => this.#realPath(path),
    };
    const found = globSync(
      patterns.map((pattern) => this.spelling(pattern)),
      {
        cwd: this.dir,
        expandDirectories: false,
        caseSensitiveMatch: false,
        ignore: ['**/node_modules'],
        fs: fs as unknown as FileSystemAdapter,
      },
    );
    return found.length > 1 ? found.sort(new Intl.Collator('en', { numeric: true }).compare) : found;
  }

  /** Not normalised, which would take as long as reading a small file does. */
  #onDisk(path: string): string {
    return isAbsolute(path) ? path : `${this.dir}/${path}`;
  }

  #realPath(path: string): string {
    const own = resolve(this.dir, path);
    return this.#unsaved && this.#overlaid(own) ? this.#unsaved.realPath(own) : realpathSync.native(own);
  }

  #overlaid(path: string): Buffer | 'folder' | undefined {
    const unsaved = this.#unsaved?.at(this.#unsaved.realPath(resolve(this.dir, path)));
    if (unsaved === 'deleted') throw systemError('ENOENT');
    return unsaved;
  }
}

/** What Node's `Dirent` and `Stats` have in common. */
type KindTests = Pick<Dirent, 'isFile' | 'isDirectory' | 'isSymbolicLink'>;

function kindOf(entry: KindTests): FileKind {
  if (entry.isFile()) return 'file';
  if (entry.isDirectory()) return 'folder';
  return entry.isSymbolicLink() ? 'symlink' : 'other';
}

function testsOf(kind: FileKind): KindTests {
  return {
    isFile: () => kind === 'file',
    isDirectory: () => kind === 'folder',
    isSymbolicLink: () => kind === 'symlink',
  };
}

/** The error that the disk would give, so that a diagnostic reads the same with an overlay. */
function systemError(code: 'ENOENT' | 'EISDIR'): Error {
  const [errno] = [...getSystemErrorMap()].find(([, [name]]) => name === code) ?? [];
  return Object.assign(new Error(code), { code, errno });
}

/** The result of some work on files, or undefined if it fails. */
export function attempt<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}
