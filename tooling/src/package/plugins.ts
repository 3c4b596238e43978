import { readFile } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import { transform } from 'lightningcss';
import license from 'rollup-plugin-license';
import type { Rolldown } from 'tsdown';

const CSS_AS_TEXT = /\.css\?(inline|raw)$/;
const WORKER_URL = /new URL\('(\.[^']+\.ts)', import\.meta\.url\)/g;

/** Gives `import text from './file.css?inline'` the minified stylesheet, as Vite does. */
export function cssAsText(): Rolldown.Plugin {
  const prefix = '\0css-text:';
  const suffix = '.js';
  return {
    name: 'css-as-text',
    resolveId: {
      filter: { id: CSS_AS_TEXT },
      async handler(source, importer) {
        const file = await this.resolve(source.replace(CSS_AS_TEXT, '.css'), importer);
        return file && prefix + file.id + suffix;
      },
    },
    load: {
      filter: { id: new RegExp(`^${prefix}`) },
      async handler(id) {
        const filename = id.slice(prefix.length, -suffix.length);
        const { code } = transform({ filename, code: await readFile(filename), minify: true });
        return `export default ${JSON.stringify(code.toString())};`;
      },
    },
  };
}

/** Builds the module that `new URL('./worker.ts', import.meta.url)` names, and points the URL at it. */
export function workerChunks(): Rolldown.Plugin {
  return {
    name: 'worker-chunks',
    transform: {
      filter: { id: { exclude: /node_modules|\.d\.ts$/ }, code: 'import.meta.url' },
      handler(code, id) {
        return code.replace(WORKER_URL, (_, path: string) => {
          const chunk = this.emitFile({
            type: 'chunk',
            id: resolve(dirname(id), path),
            preserveSignature: 'strict',
          });
          return `new URL(import.meta.ROLLUP_FILE_URL_${chunk})`;
        });
      },
    },
  };
}

/** Keeps the notices of the libraries that are bundled into a folder. */
export function licenseNotices(folder: string): Rolldown.Plugin {
  return license({ thirdParty: { output: join(folder, 'THIRD-PARTY-LICENSES.txt') } }) as Rolldown.Plugin;
}
