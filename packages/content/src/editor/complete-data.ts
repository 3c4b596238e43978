import picomatch from 'picomatch';
import type { core, ZodType } from 'zod';
import { condition } from '../game/conditions/schema.ts';
import { encounterSchema } from '../game/encounters/schema.ts';
import { globsOf } from '../game/files.ts';
import { objectiveSchema } from '../game/objectives/objectives.ts';
import { stageSchema } from '../game/tutorial/schema.ts';
import { unlockSchema } from '../game/unlocks/unlocks.ts';
import { Data, DataSource, definitionOf, fold, pathAt, readYaml } from '../yaml/index.ts';
import { type Cursor, lineBefore } from './cursor.ts';
import { entryOf } from './navigate.ts';
import {
  articles,
  defined,
  type Here,
  type Known,
  labelledChoices,
  type Offer,
  type Offers,
  offersOf,
  placeholders,
  sections,
  strings,
  vocabulary,
} from './offers.ts';

type Schema = core.$ZodType;
type Path = readonly (string | number)[];

const SCHEMAS: Readonly<Record<string, Schema>> = {
  encounters: encounterSchema,
  maps: encounterSchema,
  objectives: objectiveSchema,
  stages: stageSchema,
  unlocks: unlockSchema,
};

/** Stands at the cursor while the text is parsed, so that there is always a value or a key there. */
const MARK = 'wayloreCursor';
const WORD = /(?:[^\s,[\]{}"':]|:(?=[^\s"]))*$/;

/** Where a cursor is in a definition. */
interface Slot {
  readonly definition: Data;
  /** To the value at the cursor or, at a key, to its mapping. */
  readonly path: Path;
  readonly isKey: boolean;
  readonly typed: string;
}

/** JSON is read as YAML here, which takes more that is half-typed. */
function slotAt({ file, text, offset }: Cursor, typed: string): Slot | undefined {
  const start = offset - typed.length;
  const opensLine = /(?:^|[\r\n])[ \t]*$/.test(text.slice(Math.max(0, start - 200), start));
  const endsLine = /^[ \t]*(?:[\r\n]|$)/.test(text.slice(offset));
  // A word alone on its line is a key that has no colon yet, unless it is in a list in brackets.
  for (const mark of opensLine && endsLine ? [`${MARK}:`, MARK] : [MARK]) {
    const marked = text.slice(0, start) + mark + text.slice(offset);
    const definitions = readYaml(marked).documents.flatMap((root) =>
      root.kind === 'list' ? root.items : root,
    );
    const node = definitions.findLast((each) => each.offset <= start);
    const path = node ? pathAt(node, start + 1) : [];
    if (!node || path.length === 0) continue;
    const definition = new Data(node, new DataSource(marked, file, () => {}));
    const isKey = String(path.at(-1)).includes(MARK);
    if (isKey || String(definition.at(...path).value).includes(MARK))
      return { definition, path: isKey ? path.slice(0, -1) : path, isKey, typed };
  }
  return undefined;
}

/** A schema and all that it may be instead: the options of a union, and a list's one item. */
function optionsOf(schema: Schema, found = new Set<Schema>()): Set<Schema> {
  if (found.has(schema)) return found;
  found.add(schema);
  const def = definitionOf(schema);
  const inner = def.type === 'union' ? def.options : def.type === 'array' ? [def.element] : [];
  for (const each of inner) optionsOf(each, found);
  return found;
}

function schemasAt(root: Schema, path: Path): Schema[] {
  let schemas = [...optionsOf(root)];
  for (const step of path.filter((each) => typeof each === 'string')) {
    const inner = schemas.map(definitionOf).flatMap((def) => {
      if (def.type === 'record') return [def.valueType];
      const shape = def.type === 'object' ? Object.entries(def.shape) : [];
      return shape.filter(([key]) => fold(key) === fold(step)).map(([, schema]) => schema);
    });
    schemas = inner.flatMap((schema) => [...optionsOf(schema)]);
  }
  return schemas;
}

/** The schema's own words: the keys that a mapping lacks, or the values of an enumeration. */
function wordsOf(schemas: readonly Schema[], { definition, path, isKey }: Slot): Offer[] {
  const present = new Set(definition.at(...path).entries.map(([key]) => key));
  return schemas.map(definitionOf).flatMap((def): Offer[] => {
    if (isKey) {
      return Object.entries(def.type === 'object' ? def.shape : {})
        .filter(([label]) => !present.has(label) && label !== '$schema')
        .map(([label, schema]) => ({ label, kind: 'key', detail: (schema as ZodType).description }));
    }
    const values =
      def.type === 'enum' ? Object.values(def.entries) : def.type === 'literal' ? def.values : [];
    return offersOf('value', values.map(String));
  });
}

/** The sections of the article that the nearest `contentId` around a slot names. */
function sectionsAround(known: Known, { definition, path }: Slot): Offer[] {
  const named = [definition.at(...path.slice(0, 2), 'contentId'), definition.at('contentId')];
  const id = named.map(({ value }) => value).find((value) => typeof value === 'string');
  return sections(entryOf(known[0], id ?? '')?.original, 'explicit');
}

async function choices(known: Known): Promise<Offer[]> {
  const labels = (await defined(known, 'choice')).map(({ label }) => label.replace(/#.*#/, '/'));
  return offersOf('choice', labels);
}

async function namesFor(
  known: Known,
  slot: Slot,
  here: Here,
  isCondition: boolean,
): Promise<Iterable<Offer>> {
  const { definition, path, isKey } = slot;
  const [key = '', owner] = path
    .filter((step) => typeof step === 'string')
    .map(fold)
    .reverse();
  if (isCondition) return vocabulary(known, 'facts', here);
  if (isKey) return key === 'nodes' ? sectionsAround(known, slot) : [];
  // `trigger: night` is short for `trigger: { type: night }`, and `- close` for `- { id: close }`.
  switch (['type', 'id', 'target'].includes(key) ? `${owner}.${key}` : key) {
    case 'contentid':
      return articles(known[0], 'game', slot.typed);
    case 'flag':
      return vocabulary(known, 'flags', here);
    case 'fact':
    case 'plus':
      return vocabulary(known, 'facts', here);
    case 'trigger':
    case 'trigger.type':
      return vocabulary(known, 'triggers', here);
    case 'command':
    case 'command.type':
    case 'outcomes':
    case 'outcomes.type':
      return vocabulary(known, 'commands', here);
    case 'uihighlights':
    case 'uihighlights.target':
      return vocabulary(known, 'uiTargets', here);
    case 'seen':
    case 'eventid':
    case 'encounterid':
    case 'sourceeventid':
    case 'outcomes.id':
      return defined(known, 'encounter');
    case 'objective':
      return defined(known, 'objective');
    case 'chose':
      return choices(known);
    case 'next':
    case 'startnode':
    case 'node': {
      const listed = offersOf(
        'node',
        definition.at('nodes').entries.map(([id]) => id),
      );
      const isScript = known[0].editions[0].scripts.has(
        String(definition.at('contentId').value).split('#')[0] ?? '',
      );
      return [...(isScript ? sectionsAround(known, slot) : []), ...listed];
    }
    case 'topics':
    case 'topics.id':
    case 'steps.id':
      return sectionsAround(known, slot);
    case 'choices':
    case 'choices.id':
      return labelledChoices(known);
    default:
      return key.endsWith('key') ? strings(known) : [];
  }
}

export async function offersInData(known: Known, cursor: Cursor, here: Here): Promise<Offers | undefined> {
  const [kind] =
    Object.entries(globsOf(known[0].project)).find(([, globs]) =>
      picomatch.isMatch(cursor.file, [...globs]),
    ) ?? [];
  if (kind === undefined) return undefined;
  const line = lineBefore(cursor);
  const values = await placeholders(known, line, here);
  const schema = SCHEMAS[kind];
  if (values || !schema) return values;

  const typed = WORD.exec(line)?.[0] ?? '';
  const slot = slotAt(cursor, typed);
  if (!slot) return undefined;
  const schemas = schemasAt(schema, slot.path);
  if (schemas.length === 0) return undefined;
  const [article, section] = typed.split('#');
  if (article && section !== undefined)
    return { typed: section, offers: sections(entryOf(known[0], article)?.original, 'explicit') };
  const isCondition = schemas.some((each) => definitionOf(each) === definitionOf(condition));
  const names = await namesFor(known, slot, here, isCondition);
  const words = wordsOf(schemas, slot);
  return { typed, offers: words.length > 0 ? [...names, ...words] : names };
}
