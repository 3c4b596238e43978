import { FILE_START, type Range, type Report } from '../../diagnostics/diagnostic.ts';
import type { PageFacts } from '../../markdown/page.ts';
import { asList, asText, isTable } from '../../project/values.ts';
import { fold as spelling } from '../../yaml/spelling.ts';

const TEXT_KEYS = [
  'id',
  'title',
  'summary',
  'description',
  'cover',
  'category',
  'status',
  'permalink',
] as const;
const LIST_KEYS = ['tags', 'related', 'previousIds', 'aliases', 'hide'] as const;
const OTHER_KEYS = ['sortOrder', 'draft', 'publish'] as const;

type TextKey = (typeof TEXT_KEYS)[number];
type ListKey = (typeof LIST_KEYS)[number];
export type MetadataKey = TextKey | ListKey | (typeof OTHER_KEYS)[number] | 'speakers';

export type Metadata = { readonly [Key in TextKey]?: string } & {
  readonly [Key in ListKey]: readonly string[];
} & {
  readonly sortOrder?: number;
  /** Present, even if empty, where the page has the key. */
  readonly speakers?: readonly string[];
  readonly data: Readonly<Record<string, unknown>>;
  readonly positions: ReadonlyMap<MetadataKey, Range>;
};

const KEYS = new Map<string, MetadataKey>([
  ...[...TEXT_KEYS, ...LIST_KEYS, ...OTHER_KEYS].map((key): [string, MetadataKey] => [spelling(key), key]),
  ['tag', 'tags'],
  ['alias', 'aliases'],
  ['previousid', 'previousIds'],
]);

/** Other tools use these for other things, so a value that means nothing here stops no build. */
const SHARED_KEYS: readonly MetadataKey[] = ['description', 'status', 'permalink', 'aliases', 'hide'];

/** IDs stand in URLs and folder names, and before the `#` of a section. */
const UNFIT_ID = /[#\\\p{Cc}]|(?:^|\/)\.{0,2}(?:\/|$)/u;

/** What stands between commas. A wikilink may hold some. */
const LIST_ITEM = /(?:\[\[[^[\]]*\]\]|[^,、，])+/g;

/** A list may also be one value, or several with commas between them. */
function listIn(value: unknown): (string | undefined)[] {
  if (typeof value === 'string') return (value.match(LIST_ITEM) ?? []).flatMap((item) => asText(item) ?? []);
  return asList(value)
    .filter((item) => item !== null && item !== '')
    .map(asText);
}

/** The keys that Waylore gives a meaning. Faults are errors in an article with an ID, else warnings. */
export function readMetadata(file: string, facts: PageFacts, report: Report): Metadata {
  const values = new Map<MetadataKey, unknown>();
  const positions = new Map<MetadataKey, Range>();
  const data: [string, unknown][] = [];
  const positionOf = (typed: string): Range =>
    (Object.hasOwn(facts.keys, typed) && facts.keys[typed]) || FILE_START;
  for (const [typed, value] of Object.entries(facts.frontmatter)) {
    const key = KEYS.get(spelling(typed));
    if (key === undefined || (values.has(key) && typed !== key)) data.push([typed, value]);
    else if (value !== null && value !== '') {
      values.set(key, facts.plainWords?.[typed] ?? value);
      positions.set(key, positionOf(typed));
    }
  }

  const strict = values.has('id');
  const refuse = (key: MetadataKey, expected: string): undefined =>
    void report({
      code: 'metadata-invalid',
      severity: strict && !SHARED_KEYS.includes(key) ? 'error' : 'warning',
      file,
      ...(positions.get(key) ?? FILE_START),
      message: `"${key}" must be ${expected}.`,
    });

  function text(key: TextKey): string | undefined {
    const value = values.get(key);
    if (typeof value !== 'object') return asText(value);
    // Obsidian's property editor writes a list even for one value. Of several categories, the first counts.
    const first = key === 'category' || asList(value).length === 1 ? listIn(value)[0] : undefined;
    return (
      first ??
      (isTable(value) || asList(value).length > 0 ? refuse(key, 'one piece of text, in quotes') : undefined)
    );
  }

  function list(key: ListKey | 'speakers'): string[] {
    const items = listIn(values.get(key));
    if (items.includes(undefined)) refuse(key, 'a list of texts, such as [one, two]');
    return [...new Set(items.filter((item) => item !== undefined))];
  }

  function number(key: 'sortOrder'): number | undefined {
    if (!values.has(key)) return undefined;
    const value = Number(asText(values.get(key)));
    return Number.isFinite(value) ? value : refuse(key, 'a number, such as 10 or 2.5');
  }

  function identifier(key: 'id' | 'previousIds', id: string | undefined): string | undefined {
    if (id === undefined || !UNFIT_ID.test(id)) return id;
    return refuse(key, 'a name such as gameplay.travel, without "#", "\\" or stray slashes');
  }

  for (const [typed, value] of strict ? data : []) {
    const hint = behaviourHint(spelling(typed), value);
    if (hint === undefined) continue;
    const message = `"${typed}" changes gameplay, which an article never does.`;
    report({ code: 'gameplay-key', severity: 'error', file, ...positionOf(typed), message, hint });
  }

  // It stays among the data, as a page that is no script may have speakers of its own kind.
  const cast = data.find(([typed]) => spelling(typed) === 'speakers');
  if (cast) {
    positions.set('speakers', positionOf(cast[0]));
    if (strict) values.set('speakers', cast[1] ?? []);
  }

  return {
    id: identifier('id', text('id')),
    title: text('title'),
    summary: text('summary'),
    description: text('description'),
    cover: text('cover'),
    category: text('category')?.replace(/^\[\[(?:.*[|/])?(.*)\]\]$/, '$1'),
    status: text('status'),
    permalink: text('permalink'),
    tags: list('tags').flatMap((tag) => tag.split(/(?:^|\s+)#/).filter(Boolean)),
    related: list('related'),
    previousIds: list('previousIds').flatMap((id) => identifier('previousIds', id) ?? []),
    aliases: list('aliases'),
    hide: list('hide'),
    speakers: cast && (strict ? list('speakers') : listIn(cast[1]).filter((item) => item !== undefined)),
    sortOrder: number('sortOrder'),
    data: Object.fromEntries(data),
    positions,
  };
}

const OF_ENCOUNTERS =
  'Move it to an encounter, in assets/data/events/, and name this article there as its "contentId".';
const OF_CHOICES =
  'Make it an outcome or a command of a choice in an encounter, in assets/data/events/. The game carries it out.';
const OF_UNLOCKS = 'Tie this article to its condition in assets/data/unlocks.yaml.';

/** Keys in lower case, without separators. Words that an infobox might use, such as `reward`, are not here. */
const HOMES: readonly (readonly [hint: string, keys: string])[] = [
  [OF_ENCOUNTERS, 'trigger triggers choices nodes startnode presentation uihighlights cooldownticks'],
  [
    OF_CHOICES,
    `outcome outcomes randomoutcomes additem additems giveitem grantitem removeitem removeitems takeitem
     startactivity stopactivity setflag setflags clearflag clearflags setcondition addcondition removecondition
     statcheck startquest advancequest completequest setstate dispatch`,
  ],
  [OF_UNLOCKS, 'unlock unlockwhen unlockedwhen'],
];

const HINTS = new Map(HOMES.flatMap(([hint, keys]) => keys.split(/\s+/).map((key) => [key, hint])));

/** As words these may describe a thing (`requires: Level 5`). As a mapping they are a rule. */
const RULES = new Map([
  ...['command', 'commands', 'grants'].map((key) => [key, OF_CHOICES] as const),
  ...['requires', 'when'].map((key) => [key, OF_UNLOCKS] as const),
]);

/** Where a frontmatter key belongs, if it is one that would change gameplay. */
function behaviourHint(key: string, value: unknown): string | undefined {
  return HINTS.get(key) ?? (asList(value).some(isTable) ? RULES.get(key) : undefined);
}
