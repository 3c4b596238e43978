import { z } from 'zod';
import { isBase, LOCALE_CODE } from '../values.ts';
import { worldConfig } from './world.ts';

const text = z.string().min(1);
const texts = z.array(text).readonly();
const address = z.url({ protocol: /^https?$/ });
const localeCode = z.string().regex(LOCALE_CODE, 'Expected a language code, such as "de" or "pt-BR"');

const locale = z.union([
  localeCode,
  z.strictObject({ code: localeCode, name: text.optional(), dir: z.enum(['ltr', 'rtl']).optional() }),
]);

const component = text.endsWith('.astro', 'Expected the path of an .astro file');

const site = z
  .strictObject({
    name: text,
    description: text,
    url: address,
    base: text.refine(isBase, 'Expected a path, such as "/wiki/"'),
    copyright: text,
    repo: z.strictObject({ url: address, name: text.optional() }),
    editUrl: text,
    logo: text,
    favicon: text,
    styles: texts,
    head: z.string(),
    components: z
      .strictObject({
        header: component,
        footer: component,
        aboveArticle: component,
        belowArticle: component,
      })
      .partial(),
    files: texts,
    colors: z.strictObject({ primary: text.optional(), accent: text.optional() }),
    theme: z.enum(['system', 'light', 'dark']),
    tabs: z.boolean(),
    directoryUrls: z.boolean(),
    spoilers: z.enum(['fold', 'omit']),
  })
  .partial();

const path = text.transform((typed) => typed.replaceAll('\\', '/'));
/** A backslash parts folders, as on Windows, unless it escapes a bracket. */
const globs = z.array(text.transform((typed) => typed.replace(/\\(?![()[\]])/g, '/'))).readonly();

const paths = z
  .strictObject({
    encounters: globs,
    /** Globs of map-local files. A file's folder names its map. */
    maps: globs,
    objectives: path,
    tutorial: path,
    strings: path,
    tables: path,
    unlocks: path,
    renames: path,
  })
  .partial();

export const configSchema = z
  .strictObject({
    roots: z.array(text).min(1).readonly(),
    game: texts,
    exclude: texts,
    locales: z.array(locale).min(1).readonly(),
    site,
    styles: texts,
    mdx: z.boolean(),
    paths,
    triggers: texts,
    facts: texts,
    commands: texts,
    uiTargets: texts,
    flags: texts,
    keys: z.record(text, text),
    layout: z.custom<z.ZodType>((value) => value instanceof z.ZodType, 'Expected a zod schema'),
    sources: globs,
    world: worldConfig,
    silence: z.record(text, texts),
  })
  .partial();

/** What `waylore.config.ts` exports. */
export type Config = z.input<typeof configSchema>;
export type ConfigSettings = z.output<typeof configSchema>;
