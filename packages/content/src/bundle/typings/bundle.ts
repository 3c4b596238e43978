import type * as Format from '@waylore/runtime';
import { BUNDLE_FORMAT } from '@waylore/runtime';
import { z } from 'zod';

/** One schema for each key of a runtime type. The compiler refuses a key that is missing, extra or mistyped. */
type Fields<Value> = { [Key in keyof Required<Value>]: z.ZodType<Value[Key]> };
type OutcomeOf<Type> = Extract<Format.Outcome, { type: Type }>;
type ConditionOf<Key extends string> = Extract<Format.Condition, Record<Key, unknown>>;

function object<Value>(fields: Fields<Value>, id?: string): z.ZodType<Value> {
  const schema = z.strictObject(fields as z.ZodRawShape);
  return (id ? schema.meta({ id }) : schema) as z.ZodType as z.ZodType<Value>;
}

const string = z.string();
const strings = z.array(string);
const dictionary = z.record(string, string);
const scalar = z.union([string, z.number(), z.boolean()]);
const maybe = {
  string: string.optional(),
  strings: strings.optional(),
  number: z.number().optional(),
  boolean: z.boolean().optional(),
};

const comparison = { is: scalar.optional(), min: maybe.number, max: maybe.number };
const condition: z.ZodType<Format.Condition> = z
  .lazy(() =>
    z.union([
      object<ConditionOf<'fact'>>({ fact: string, param: scalar.optional(), ...comparison }),
      object<ConditionOf<'flag'>>({ flag: string, ...comparison }),
      object<ConditionOf<'seen'>>({ seen: string }),
      object<ConditionOf<'latch'>>({ latch: string }),
      object<ConditionOf<'all'>>({ all: z.array(condition) }),
      object<ConditionOf<'any'>>({ any: z.array(condition) }),
      object<ConditionOf<'not'>>({ not: condition }),
    ]),
  )
  .meta({ id: 'Condition' });

const text = z.union([string, z.strictObject({ key: string })]).meta({ id: 'Text' });
const command = z.looseObject({ type: string }).meta({ id: 'Command' });
const identified = { id: string, previousIds: maybe.strings };
const template = { category: maybe.string, tags: maybe.strings };
const highlights = z.array(
  object<Format.Highlight>(
    { target: string, color: maybe.string, thickness: maybe.number, pulse: maybe.boolean },
    'Highlight',
  ),
);

const outcomes = z.array(
  z
    .union([
      object<OutcomeOf<'journal/add'>>({
        type: z.literal('journal/add'),
        contentId: string,
        sourceEventId: maybe.string,
        ...template,
      }),
      object<OutcomeOf<'event/setFlag'>>({ type: z.literal('event/setFlag'), flag: string, value: scalar }),
      object<OutcomeOf<'event/clearFlag'>>({ type: z.literal('event/clearFlag'), flag: string }),
      object<OutcomeOf<'event/open'>>({ type: z.literal('event/open'), id: string }),
      object<OutcomeOf<'command'>>({ type: z.literal('command'), command }),
    ])
    .meta({ id: 'Outcome' }),
);

const consequence = object<Format.Consequence>({
  exact: text.optional(),
  exactWhen: condition.optional(),
  hint: text.optional(),
});

const choice = object<Format.Choice>(
  {
    ...identified,
    label: text,
    requires: condition.optional(),
    reason: text.optional(),
    hideUnmet: maybe.boolean,
    consequence: consequence.optional(),
    outcomes,
    next: maybe.string,
  },
  'Choice',
);

const trigger = object<Format.Trigger>({
  type: string,
  once: maybe.boolean,
  exclusive: maybe.boolean,
  minStrength: maybe.number,
  maxStrength: maybe.number,
  maxCount: maybe.number,
  cooldownTicks: maybe.number,
  when: condition.optional(),
});

const encounter = object<Format.Encounter>(
  {
    ...identified,
    priority: z.number(),
    trigger: trigger.optional(),
    level: z.enum(['blocking', 'notice', 'silent']),
    mode: z.enum(['article', 'dialog']),
    speed: maybe.number,
    highlights,
    dismissible: z.boolean(),
    contentId: maybe.string,
    addOnClose: z.boolean(),
    journal: object<Format.JournalTemplate>(template),
    outcomes,
    nodes: z.array(
      object<Format.EncounterNode>({ ...identified, contentId: string, choices: z.array(choice) }),
    ),
  },
  'Encounter',
);

const line = { id: string, text, contentId: maybe.string };
const steps = z.array(
  object<Format.Step>({ ...line, when: condition.optional(), until: condition, highlights }, 'Step'),
);

const stage = object<Format.Stage>(
  {
    ...identified,
    title: text,
    lobby: object<Format.Lobby>({ steps }).optional(),
    steps,
    hints: z.array(object<Format.Hint>({ ...line, when: condition })),
    systems: z.record(string, scalar),
    canExtract: condition.optional(),
    grants: z.array(object<Format.Grant>({ id: string, command })),
    layout: z.unknown().optional(),
  },
  'Stage',
);

const diagnostic = object<Format.Diagnostic>({
  code: string,
  severity: z.enum(['error', 'warning', 'note']),
  file: string,
  line: z.int(),
  column: z.int(),
  message: string,
  hint: maybe.string,
});

const index = object<Format.BundleIndex>({
  format: z.literal(BUNDLE_FORMAT),
  locales: z.array(
    object<Format.BundleLocale>({ code: string, name: string, dir: z.enum(['ltr', 'rtl']), folder: string }),
  ),
  articles: strings.describe(
    'The article at position n is entry n % chunkSize of chunk floor(n / chunkSize).',
  ),
  chunkSize: z.int(),
  home: maybe.string,
  previousIds: dictionary,
  encounters: z.array(encounter),
  maps: z.record(string, z.array(encounter)),
  stages: z.array(stage),
  unlocks: z.array(object<Format.Unlock>({ target: string, when: condition })),
  keys: dictionary,
  data: dictionary,
  styles: strings,
  diagnostics: z.array(diagnostic).optional(),
});

const treeNode: z.ZodType<Format.TreeNode> = z
  .lazy(() => z.union([string, z.tuple([string, dictionary], treeNode)]))
  .meta({ id: 'TreeNode', description: 'Text, or [tag, attributes, ...children] with the names of HTML.' });
const gated = { id: string, gates: maybe.strings };

const body = object<Format.ArticleBody>({
  tree: z.array(treeNode),
  cover: maybe.string,
  tags: maybe.strings,
  related: maybe.strings,
  backlinks: z.array(object<Format.Backlink>(gated)).optional(),
  fallback: maybe.string,
});

/** Each kind of file in a bundle, by its name without a chunk's number. */
export const BUNDLE_FILES = {
  index,
  text: object<Format.BundleText>({ titles: strings, strings: dictionary }),
  contents: z.array(object<Format.Category>({ name: string, articles: z.array(z.int()) })),
  terms: object<Format.TermList>({ terms: strings, chunkSize: z.int() }),
  postings: z.array(
    z.array(z.int().describe('Four times the distance from the last article, plus a weight of 0 to 3.')),
  ),
  passages: z.array(
    z.array(object<Format.Passage>({ ...gated, anchor: maybe.string, heading: string, text: string })),
  ),
  bodies: z.array(body),
  summaries: z.array(object<Format.ArticleSummary>({ text: string, lead: z.array(treeNode).optional() })),
};
