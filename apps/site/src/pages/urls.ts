/** The folder of the site that holds Waylore's own files. */
export const OWN_FOLDER = '_waylore/';

/** Leaves a path that is not validly encoded as it is. */
export function decodePath(path: string): string {
  try {
    return decodeURIComponent(path);
  } catch {
    return path;
  }
}

/** The file that holds the page at a URL. */
export function fileOf(url: string): string {
  return url === '' || url.endsWith('/') ? `${url}index.html` : url;
}

/** What tells `C`, `C++` and `C#` apart. */
const SIGNS: Readonly<Record<string, string>> = { '+': ' plus ', '#': ' sharp ' };

/** Windows keeps these names for devices. */
const DEVICE = /^(con|prn|aux|nul|com\d|lpt\d)$/;

/** A name as one segment of a URL that every file system can hold. */
export function slugOf(name: string): string {
  const words = name
    .normalize('NFC')
    .toLowerCase()
    .replace(/(?<=[\p{L}+])[+#]/gu, (sign) => SIGNS[sign] ?? sign)
    .match(/[\p{L}\p{M}\p{N}\p{Extended_Pictographic}_]+/gu) ?? ['-'];
  return [...words.join('-')].slice(0, 50).join('').replace(DEVICE, '$1_');
}

/** A path that Windows can hold too: `item:sword` gives `item~3Asword`, and `con` gives `con~`. */
export function portablePath(path: string): string {
  const escaped = (sign: string): string => `~${sign.charCodeAt(0).toString(16).toUpperCase()}`;
  return path
    .replace(/[\p{Cc}<>:"\\|?*]|[. ](?=\/|$)/gu, escaped)
    .replace(/(?<=^|\/)[^./]+/g, (stem) => (DEVICE.test(stem.toLowerCase()) ? `${stem}~` : stem));
}

function keyOf(url: string): string {
  const key = url.normalize('NFC').toLowerCase();
  return key.endsWith('/') ? key.slice(0, -1) : key.replace(/(^|\/)index\.html$/, '');
}

/** Hands out URLs so that no two pages share a file, also where the file system ignores case. */
export class UrlSpace {
  readonly #taken = new Set<string>();
  readonly #suffixes = new Map<string, number>();

  isFree(url: string): boolean {
    return !this.#taken.has(keyOf(url));
  }

  /** Takes exactly this URL, and tells whether it was free. */
  take(url: string): boolean {
    return this.#taken.size < this.#taken.add(keyOf(url)).size;
  }

  /** Takes the URL `folder/`, else the first free one of `folder-2/`, `folder-3/` and so on. */
  claim(folder: string): string {
    for (let suffix = this.#suffixes.get(folder) ?? 1; ; suffix++) {
      const url = suffix === 1 ? `${folder}/` : `${folder}-${suffix}/`;
      this.#suffixes.set(folder, suffix);
      if (this.take(url)) return url;
    }
  }
}
