import { z } from 'zod';

/** A folder of files that share a schema. Rooms, items, encounters and endings are four of these. */
export interface WorldKind<Schema extends z.ZodObject = z.ZodObject> {
  /** Inside the world. Absent, the kind's name. */
  readonly folder?: string;
  /** Of the frontmatter, with wikilinks already turned into IDs. */
  readonly schema: Schema;
  /** The kind that each key refers to. A nested key is `a.b`, where `*` is any key; lists are looked into. */
  readonly references?: Readonly<Record<string, string>>;
  /** The `## key` sections that every file must have. */
  readonly sections?: readonly string[];
}

export const BUILT_IN_KINDS = ['rooms', 'items', 'encounters', 'endings'];
const DEFAULT_BUDGET = 200_000;

const names = z.array(z.string()).default([]);

const kind: z.ZodType<WorldKind, WorldKind> = z.strictObject({
  folder: z.string().min(1).optional(),
  schema: z.custom<z.ZodObject>(
    (schema) => schema instanceof z.ZodObject,
    'it must be a z.object() of zod 4',
  ),
  references: z.record(z.string(), z.string()).optional(),
  sections: z.array(z.string()).optional(),
});

const kinds = z.record(z.string(), kind).superRefine((own, context) => {
  const known = [...BUILT_IN_KINDS, ...Object.keys(own)];
  for (const [name, { references = {} }] of Object.entries(own)) {
    if ([...BUILT_IN_KINDS, 'game'].includes(name)) {
      context.addIssue({ code: 'custom', path: [name], message: 'a built-in kind has that name' });
    }
    for (const [key, target] of Object.entries(references)) {
      if (known.includes(target)) continue;
      context.addIssue({ code: 'invalid_value', path: [name, 'references', key], values: known });
    }
  }
});

const settings = z.strictObject({
  folder: z.string().min(1).describe('The vault, relative to the project.'),
  publish: z.boolean().default(false).describe('Whether the site gets pages and a map of the world.'),
  encounters: z.record(z.string(), z.unknown()).default({}).describe('State machines, by encounter ID.'),
  kinds: kinds.default({}).describe("The project's own kinds, by name."),
  flags: names.describe("Flags that the game's own code sets."),
  rooms: names.describe("Rooms that the game's own code moves the player to."),
  items: names.describe("Items that the game's own code gives."),
  endings: names.describe("Endings that the game's own code brings about."),
  budget: z.int().min(1).default(DEFAULT_BUDGET).describe('How many steps the search for routes may try.'),
});

export type WorldSettings = z.output<typeof settings>;

/** The config's `world`: a folder, or the folder with settings. */
export const worldConfig = z
  .union([z.string().min(1), settings])
  .transform(
    (world): WorldSettings => (typeof world === 'string' ? settings.parse({ folder: world }) : world),
  );

/** A `## key` section of `encounters/<encounter>.md`. The compiler puts the prose in its place. */
export interface Narration {
  readonly kind: 'narration';
  readonly encounter: string;
  readonly key: string;
  /** The stack of the call, so that a fault in it is reported where it was written. */
  readonly stack?: string;
}
