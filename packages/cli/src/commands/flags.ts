import type { CompileOptions } from '@waylore/content';
import { InvalidArgumentError, Option } from 'commander';

const HIGHEST_PORT = 65535;

/** The flags that say how a project is read. */
export type ProjectFlags = Pick<CompileOptions, 'base' | 'cache' | 'locales' | 'world'>;

export function compileOptions({ base, cache, locales, world }: ProjectFlags): CompileOptions {
  return { base, cache, locales, world };
}

export function projectOptions(): Option[] {
  return [
    new Option('--world <FOLDER>', 'a Markdown world, relative to DIR; its files are not articles'),
    new Option('--locales <CODES>', 'languages, such as en,de; the first is the default').argParser(
      parseList,
    ),
    new Option('--no-cache', 'neither read nor write .waylore/'),
  ];
}

function parseList(text: string): string[] {
  const items = text.split(/[\s,]+/).filter(Boolean);
  if (items.length === 0) throw new InvalidArgumentError('Name at least one.');
  return items;
}

export function parsePort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= HIGHEST_PORT) return Number(text);
  throw new InvalidArgumentError(`A port is a whole number from 0 to ${HIGHEST_PORT}.`);
}

/** An empty path, as an unset shell variable gives, would mean the current folder. */
export function parsePath(text: string): string {
  if (text === '') throw new InvalidArgumentError('A path cannot be empty.');
  return text;
}
