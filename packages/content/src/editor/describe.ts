import type { EncounterNode } from '@waylore/runtime';
import { compilationOf } from '../compile.ts';
import type { Place } from '../diagnostics/diagnostic.ts';
import { LINE_END, rangeLocator } from '../diagnostics/position.ts';
import { encountersOf } from '../edit/rename/names.ts';
import { lookUp } from '../game/tables/tables.ts';
import type { Name, References } from '../references/references.ts';
import type { Registry } from '../registry.ts';
import { versionOf } from '../wiki/identify/catalog.ts';
import { titleOf } from '../wiki/publish/article.ts';
import { readFrontmatter } from '../yaml/frontmatter.ts';
import { type Cursor, namesAt } from './cursor.ts';
import { entryOf } from './navigate.ts';

const MOST_CHARACTERS = 1500;
const DATA_PATH = /\{\{\s*data\.([^\s|{}\\]+)[^{}\n]*\}\}/g;

function literal(text: string): string {
  return text.replace(/[\\`*_<[\]&#~|$]/g, '\\$&');
}

function shortened(text: string): string {
  return text.length > MOST_CHARACTERS ? `${text.slice(0, MOST_CHARACTERS).replace(/\p{Cs}$/u, '')}…` : text;
}

/** An article or a section as its writer typed it, in the language of the file that names it. */
function wordsOf(registry: Registry, id: string, from: string): string | undefined {
  const { catalog, resolver, layout } = compilationOf(registry).wiki;
  const entry = entryOf(registry, id);
  if (!entry) return undefined;
  const page = versionOf(entry, resolver.places.pageIn(from)?.locale ?? layout.defaultLocale);
  const { opening, headings } = page.facts;
  const [, section] = id.split('#');
  const heading = headings.find((each) => each.id === section);
  if (section !== undefined && !heading && section !== opening?.id) return undefined;
  const next = heading && headings.find(({ line, depth }) => line > heading.line && depth <= heading.depth);

  const text = page.bytes.toString();
  const after = (heading ?? opening)?.endLine;
  const lines =
    after === undefined
      ? text.slice(readFrontmatter(text).bodyStart).split(LINE_END)
      : text.split(LINE_END).slice(after, next && next.line - 1);
  // Each line of a script is a paragraph of its own.
  const body = lines
    .map((line) => line.replace(/^#{1,6} +(.*?)\s*(?:\{[^{}]*\})?\s*$/, '**$1**'))
    .join(catalog.scriptOf.has(page) ? '  \n' : '\n');
  const title = [titleOf(page, registry.project), ...(heading ? [heading.text] : [])].join(' › ');
  const summary = heading ? undefined : page.metadata.summary;
  return [`**${literal(title)}**`, summary && literal(summary), shortened(body.trim())]
    .filter(Boolean)
    .join('\n\n');
}

function stringOf({ structure }: Registry, key: string): string | undefined {
  const texts = [...structure.strings].flatMap(([locale, strings]) => {
    const text = strings.get(key);
    return text === undefined ? [] : `${structure.strings.size > 1 ? `**${locale}** ` : ''}${literal(text)}`;
  });
  return texts.join('\n\n') || undefined;
}

/** What an encounter or a node shows, or the node that a choice leads to. */
function shownBy(registry: Registry, { id, map }: Name, from: string): string | undefined {
  const [own, node, choice] = id.split('#');
  const [encounter] = encountersOf(registry).find(([each, on]) => each.id === own && on === map) ?? [];
  const nodeOf = (nodeId?: string): EncounterNode | undefined =>
    encounter?.nodes.find((each) => each.id === nodeId);
  const next = choice === undefined ? node : nodeOf(node)?.choices.find((each) => each.id === choice)?.next;
  const shown = node === undefined ? encounter : nodeOf(next);
  return shown?.contentId ? wordsOf(registry, shown.contentId, from) : undefined;
}

function usesOf(references: References, name: Name): string {
  const files = new Set(references.usesOf(name).map(({ place }) => literal(place.file)));
  const kind = name.kind === 'uiTarget' ? 'UI target' : name.kind;
  const list = [...files].map((file) => `\n- ${file}`).join('');
  return shortened(`The ${kind} **${literal(name.id)}**${list && `, named in these data files:\n${list}`}`);
}

/** What a name stands for, as Markdown. */
async function describe(registry: Registry, name: Name, from: string): Promise<string | undefined> {
  switch (name.kind) {
    case 'article':
    case 'section':
      return wordsOf(registry, name.id, from);
    case 'string':
      return stringOf(registry, name.id);
    case 'encounter':
    case 'node':
    case 'choice':
      return shownBy(registry, name, from);
    case 'flag':
    case 'fact':
    case 'trigger':
    case 'command':
    case 'uiTarget':
      return usesOf(await registry.references([]), name);
    default:
      return undefined;
  }
}

export interface Hover {
  readonly place: Place;
  readonly markdown: string;
}

function dataAt({ structure }: Registry, { file, text, offset }: Cursor): Hover | undefined {
  const match = [...text.matchAll(DATA_PATH)].findLast(({ index }) => index <= offset);
  if (!match) return undefined;
  const { 0: whole, 1: path = '', index } = match;
  const result = lookUp(path.normalize(), structure.tables);
  if (!result.found || offset > index + whole.length) return undefined;
  const json = shortened(JSON.stringify(result.value, undefined, 2));
  return {
    place: { file, ...rangeLocator(text)(index, index + whole.length) },
    markdown: `\`\`\`json\n${json}\n\`\`\``,
  };
}

export async function hover(registry: Registry, cursor: Cursor): Promise<Hover | undefined> {
  const references = await registry.references([cursor.file]);
  for (const name of await namesAt(registry, cursor)) {
    // On either half of `article#section`, the words that count are the section's.
    const { line, endColumn = 0 } = name.place;
    const part =
      name.kind === 'article' ? references.at(cursor.file, { line, column: endColumn + 1 }) : undefined;
    const markdown =
      (part?.kind === 'section' && wordsOf(registry, part.id, cursor.file)) ||
      (await describe(registry, name, cursor.file));
    if (markdown) return { place: name.place, markdown };
  }
  return dataAt(registry, cursor);
}
