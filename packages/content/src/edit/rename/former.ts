import type { Identified } from '@waylore/runtime';
import { UsageError } from '../../diagnostics/errors.ts';
import { parseName } from '../../game/ledger/inventory.ts';
import { loadLock } from '../../game/ledger/ledger.ts';
import { labelKeyOf } from '../../game/strings/labels.ts';
import type { Edit } from '../../markdown/page.ts';
import type { Name, Occurrence } from '../../references/references.ts';
import type { Registry } from '../../registry.ts';
import { readFrontmatter } from '../../yaml/frontmatter.ts';
import { type DataNode, fold, parseDefinitions, pathAt } from '../../yaml/index.ts';
import type { Revision } from '../change.ts';
import { Inserter, pairOf } from './insert.ts';
import { encountersOf, ownerId, type Renaming } from './names.ts';
import { reviseRenames } from './renames-file.ts';

type FileEdit = readonly [file: string, edit: Edit];

function ownerOf(name: Name, registry: Registry): Identified | undefined {
  const [{ articles, scripts }] = registry.editions;
  const id = ownerId(name);
  if (name.kind === 'section') return articles.get(id) ?? scripts.get(id);
  if (name.kind === 'objectiveStep') return registry.structure.objectives.find((each) => each.id === id);
  return encountersOf(registry).find(([each, map]) => each.id === id && map === name.map)?.[0];
}

/** Tells whether the lock has a name. Its owner may have been released under a former ID. */
async function releasedIn({ registry, from }: Renaming): Promise<(name: Name) => boolean> {
  const lock = await loadLock(registry.project, () => {});
  const paths = [...(lock?.ids.keys() ?? [])]
    .map((path) => path.split('/').map(parseName))
    .filter((path) => path.at(-1)?.id === from);
  return (name) => {
    const owner = ownerOf(name, registry);
    const owners = [ownerId(name), ...(owner?.previousIds ?? [])];
    const kind = name.kind === 'objectiveStep' ? 'step' : name.kind;
    return paths.some((path) => path.at(-1)?.kind === kind && owners.includes(path[0]?.id ?? ''));
  };
}

/** A definition as it is typed. */
interface Typed {
  readonly file: string;
  /** A mapping, or the bare ID of a choice. */
  readonly node: DataNode;
  readonly isTopic?: boolean;
}

function typedAt(occurrence: Occurrence, { textOf, spanOf }: Renaming): Typed | undefined {
  const { file } = occurrence.place;
  const [start, end] = spanOf(occurrence);
  if (occurrence.kind === 'article') {
    const { root } = readFrontmatter(textOf(file));
    return root && start < end ? { file, node: root } : undefined;
  }
  const origin = { file, format: /\.json$/i.test(file) ? 'json' : 'yaml' } as const;
  const root = parseDefinitions(textOf(file), origin, () => {}).findLast(({ node }) => node.offset <= start);
  if (!root) return undefined;
  const path = pathAt(root.node, end);
  const isField = occurrence.kind !== 'node' && fold(String(path.at(-1))) === 'id';
  const { node } = root.at(...(isField ? path.slice(0, -1) : path));
  return { file, node, isTopic: fold(String(path[2])) === 'topics' };
}

function definitionOf(name: Name, renaming: Renaming): Typed | undefined {
  return renaming.references.definitionsOf(name).flatMap((each) => typedAt(each, renaming) ?? [])[0];
}

/** A rename back takes the present ID out of `previousIds`, whether or not the other one is to go in. */
function amend(
  { file, node }: Typed,
  renaming: Renaming,
  isReleased: boolean,
  labelKey?: string,
): FileEdit[] {
  const { from, to, textOf } = renaming;
  const inserter = new Inserter(file, textOf(file));
  const listed = pairOf(node, 'previousIds');
  const added = { previousIds: isReleased && !listed ? [from] : undefined, labelKey };
  const inList = listed ? inserter.item(listed, from, to) : [];
  const isBack = inList.some(({ span }) =>
    textOf(file)
      .slice(...span)
      .includes(to),
  );
  const edits =
    node.kind === 'mapping'
      ? inserter.entries(node, added, pairOf(node, 'id'))
      : inserter.expand(node, added);
  return [...(isReleased || isBack ? inList : []), ...edits].map((edit) => [file, edit]);
}

/** A node that is only a section gets an entry in `nodes`, to hold its former ID. */
function listNode(name: Name, renaming: Renaming): FileEdit[] {
  const { from, to, textOf } = renaming;
  const { file = '', node } = definitionOf({ ...name, kind: 'encounter', id: ownerId(name) }, renaming) ?? {};
  if (node?.kind !== 'mapping') return [];
  const nodes = pairOf(node, 'nodes')?.node;
  if (!nodes && pairOf(node, 'choices')) {
    const message = `"${from}" is a released node of "${ownerId(name)}", which has no "nodes" to hold its former ID.`;
    throw new UsageError(message, `In ${file}, first move its "choices" into "nodes", under "${from}".`);
  }
  const inserter = new Inserter(file, textOf(file));
  const entry = { [to]: { previousIds: [from] } };
  const edits =
    nodes?.kind === 'mapping' ? inserter.entries(nodes, entry) : inserter.entries(node, { nodes: entry });
  return edits.map((edit) => [file, edit]);
}

/** The string that labels a choice by its ID, and so would be lost with that. */
function impliedLabel(name: Name, { references, from }: Renaming): string | undefined {
  const key = labelKeyOf(from);
  const isImplied = references
    .definitionsOf(name)
    .some(({ place }) =>
      references.allAt(place.file, place).some(({ kind, id }) => kind === 'string' && id === key),
    );
  return isImplied ? key : undefined;
}

/** What keeps saves and labels whole through a rename: `previousIds`, and lines in the file of renames. */
export async function formerIds(renaming: Renaming): Promise<{ edits: FileEdit[]; revisions: Revision[] }> {
  const { names } = renaming;
  const isReleased = await releasedIn(renaming);
  const isAnswer = (node: Name): boolean =>
    names.some(
      (each) =>
        ownerId(each) === ownerId(node) && each.map === node.map && definitionOf(each, renaming)?.isTopic,
    );
  const edits = names.flatMap((name) => {
    if (name.kind === 'flag' || name.kind === 'section') return [];
    const typed = definitionOf(name, renaming);
    // The former IDs of a topic are its answer's too, unless that has its own.
    if (name.kind === 'node' && isAnswer(name) && !(typed && pairOf(typed.node, 'previousIds'))) return [];
    if (!typed) return name.kind === 'node' && isReleased(name) ? listNode(name, renaming) : [];
    if (name.kind !== 'choice') return amend(typed, renaming, isReleased(name));
    const isSaved = isReleased(name) || (typed.isTopic === true && isReleased({ ...name, kind: 'node' }));
    return amend(typed, renaming, isSaved, impliedLabel(name, renaming));
  });
  return { edits, revisions: reviseRenames(renaming, isReleased) };
}
