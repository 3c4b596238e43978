import type { Position, Span } from '../../diagnostics/diagnostic.ts';
import { UsageError } from '../../diagnostics/errors.ts';
import { spanLocator } from '../../diagnostics/position.ts';
import { append, groupBy, remembered } from '../../maps.ts';
import type { Edit } from '../../markdown/page.ts';
import { keyOf, type Name, type Occurrence, type References } from '../../references/references.ts';
import type { CompileOptions, Registry } from '../../registry.ts';
import { type Change, revisionOf } from '../change.ts';
import { type Plan, planChange } from '../plan.ts';
import { formerIds } from './former.ts';
import { encountersOf, ownId, withOwnId } from './names.ts';

/** The game's code owns the other kinds, such as facts and commands, and a file is moved instead. */
const RENAMABLE: readonly Name['kind'][] = [
  'article',
  'section',
  'encounter',
  'node',
  'choice',
  'flag',
  'objective',
  'objectiveStep',
  'stage',
];

/** What needs no quotes or escapes in YAML, a link, a heading or a condition. */
const PLAIN_ID = /^(?!null$)[\p{L}\p{N}_](?:[\p{L}\p{M}\p{N}_./-]*[\p{L}\p{M}\p{N}_])?$/iu;

/** The errors for which a definition is not read, so that what it names is unknown. */
const UNREAD = /^(?:data-(?!not-text)|unreadable-structure|frontmatter-unreadable)/;

/** The name at a position that can be renamed. Throws a `UsageError` that says why there is none. */
export async function renameAt(registry: Registry, file: string, position: Position): Promise<Occurrence> {
  const here = (await registry.references([file])).allAt(file, position);
  const found = here.find(({ kind, role }) => RENAMABLE.includes(kind) && role !== 'link');
  if (found) return found;
  throw here.some(({ typed }) => typed)
    ? new UsageError('This link names a file.', 'Rename or move that file, and its links follow.')
    : new UsageError(
        'Only the ID of an article, section, encounter, node, choice, objective, stage or flag can be renamed.',
      );
}

function spelled(references: References, name: Name): Occurrence[] {
  return [...references.definitionsOf(name), ...references.usesOf(name)].filter(
    ({ role }) => role !== 'link',
  );
}

/** All that has to change with a name: one word may be a topic, its node and its section. */
function tiedTo(first: Name, registry: Registry, references: References): Name[] {
  const id = ownId(first);
  const placeKey = ({ place }: Occurrence): string => `${place.file}:${place.line}:${place.column}`;
  const alike = groupBy(
    references.all.filter(
      (each) => RENAMABLE.includes(each.kind) && each.role !== 'link' && ownId(each) === id,
    ),
    placeKey,
  );
  const tied = new Map([[keyOf(first), first]]);
  for (const name of tied.values()) {
    const others: Name[] = spelled(references, name).flatMap((each) => alike.get(placeKey(each)) ?? []);
    // A section of a script is a node even where nothing spells that.
    const isScript = name.kind === 'section' && registry.editions[0].scripts.has(name.id.split('#')[0] ?? '');
    for (const [encounter, map] of isScript ? encountersOf(registry) : []) {
      if (encounter.nodes.some((node) => node.id === id && node.contentId === name.id))
        others.push({ kind: 'node', id: `${encounter.id}#${id}`, map });
    }
    for (const other of others) if (!tied.has(keyOf(other))) tied.set(keyOf(other), other);
  }
  return [...tied.values()];
}

function refuseUnfit(first: Name, to: string, { diagnostics }: Registry): void {
  if (!PLAIN_ID.test(to) || (to.includes('/') && first.kind !== 'article' && first.kind !== 'flag'))
    throw new UsageError(
      `"${to}" cannot be an ID.`,
      'Use letters and digits, with "_", "-" or "." between them.',
    );
  const unread = diagnostics.find(({ code, severity }) => severity === 'error' && UNREAD.test(code));
  if (unread) {
    const message = `${unread.file}:${unread.line} has an error, and may name "${ownId(first)}" unseen.`;
    throw new UsageError(message, 'Mend that first.');
  }
}

function refuseTaken(name: Name, to: string, references: References): void {
  const next = withOwnId(name, to);
  // A flag needs no definition, so two would silently become one.
  const [taken] = name.kind === 'flag' ? spelled(references, next) : references.definitionsOf(next);
  if (taken) throw new UsageError(`"${to}" is already in use at ${taken.place.file}:${taken.place.line}.`);
}

async function changeOfRename(
  registry: Registry,
  file: string,
  position: Position,
  to: string,
): Promise<Change> {
  const first = await renameAt(registry, file, position);
  const from = ownId(first);
  if (to === from) return { revisions: [] };
  refuseUnfit(first, to, registry);
  const references = await registry.references();
  const names = tiedTo(first, registry, references);
  for (const name of names) refuseTaken(name, to, references);

  const { files } = registry.project;
  const texts = new Map<string, string>();
  const textOf = (path: string): string => remembered(texts, path, () => files.bytes(path).toString());
  const locators = new Map<string, ReturnType<typeof spanLocator>>();
  const spanOf = ({ place }: Occurrence): Span =>
    remembered(locators, place.file, () => spanLocator(textOf(place.file)))(place);
  // A page with no ID is defined by its file, and a plain heading by its line.
  const isTyped = (each: Occurrence): boolean => {
    const [start, end] = spanOf(each);
    if (each.role !== 'definition') return true;
    return each.kind === 'section' ? textOf(each.place.file)[start - 1] === '#' : start < end;
  };
  if (first.kind !== 'flag' && !names.some((name) => references.definitionsOf(name).some(isTyped))) {
    const hint = first.kind === 'section' ? 'A heading gets one by ending in {#name}.' : undefined;
    throw new UsageError(`Nothing is given the ID "${from}", so there is none to rename.`, hint);
  }

  const former = await formerIds({ registry, references, names, from, to, textOf, spanOf });
  const edits = new Map<string, Edit[]>();
  for (const [path, edit] of former.edits) append(edits, path, edit);
  for (const each of names.flatMap((name) => spelled(references, name)).filter(isTyped))
    append(edits, each.place.file, { span: spanOf(each), text: to });
  const revisions = [...edits].map(([path, own]) => revisionOf(path, files.bytes(path), own));
  return { revisions: [...revisions, ...former.revisions] };
}

/**
 * Plans to give the name at a position a new ID, in every file that spells it. If it has been released, the
 * former ID is recorded, so that saves still find it.
 */
export function planRename(
  dir: string,
  { file, ...position }: Position & { readonly file: string },
  to: string,
  options: CompileOptions = {},
): Promise<Plan> {
  return planChange(dir, options, ({ registry }) =>
    changeOfRename(registry, file, position, to.trim().normalize()),
  );
}
