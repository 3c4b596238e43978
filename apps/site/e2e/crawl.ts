/** Lists the broken links of a built site. By hand: `node e2e/crawl.ts FOLDER [BASE]`. */
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'parse5';

const ORIGIN = 'https://site.invalid';

function* attributesOf(node) {
  yield* node.attrs ?? [];
  for (const child of node.childNodes ?? []) yield* attributesOf(child);
}

export function brokenLinks(folder: string, base = '/') {
  const files = new Set(
    readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((path) => path.replaceAll('\\', '/')),
  );
  const pages = new Map(
    [...files]
      .filter((path) => path.endsWith('.html'))
      .map((path) => [path, [...attributesOf(parse(readFileSync(join(folder, path), 'utf8')))]]),
  );

  function works(url: URL) {
    if (url.origin !== ORIGIN) return true;
    const file = decodeURIComponent(url.pathname.slice(base.length)).replace(/(^|\/)$/, '$1index.html');
    if (!url.pathname.startsWith(base) || !files.has(file)) return false;
    const anchor = decodeURIComponent(url.hash.slice(1));
    return (
      !anchor ||
      (pages.get(file)?.some(({ name, value }) => /^(id|name)$/.test(name) && value === anchor) ?? true)
    );
  }

  return [...pages].flatMap(([path, attributes]) => {
    const from = ORIGIN + base + path.split('/').map(encodeURIComponent).join('/');
    return attributes
      .filter(
        ({ name, value }) =>
          /^(href|src|poster)$/.test(name) && URL.canParse(value, from) && !works(new URL(value, from)),
      )
      .map(({ value }) => `${path} -> ${value}`);
  });
}

if (import.meta.main) {
  const broken = brokenLinks(process.argv[2], process.argv[3]);
  console.log([...broken, `${broken.length} broken links`].join('\n'));
  process.exitCode = broken.length > 0 ? 1 : 0;
}
