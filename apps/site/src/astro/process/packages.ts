import { createRequire } from 'node:module';
import { pathToFileURL } from 'node:url';
import type { Plugin } from 'vite';

export function resolveFrom(from: string, name: string): string {
  return createRequire(from).resolve(name);
}

export function importFrom<Module>(from: string, name: string): Promise<Module> {
  return import(/* @vite-ignore */ pathToFileURL(resolveFrom(from, name)).href);
}

/** The scratch folder has no packages, and a project may have none: what they cannot resolve comes from `from`. */
export function packagesFrom(from: string): Plugin {
  return {
    name: 'waylore:packages',
    async resolveId(source, _importer, options) {
      return /^[@a-z]/.test(source) ? this.resolve(source, from, options) : null;
    },
  };
}
