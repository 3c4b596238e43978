import type {
  Branch,
  Choice,
  Condition,
  Content,
  Encounter,
  Outcome,
  Text,
  TreeNode,
} from '@waylore/runtime';
import { hubsIn } from './paths.ts';
import { CONTINUE } from './rig.ts';
import { type Subject, stepsOf } from './subjects.ts';
import { describeChance, describeCondition, describeOutcome, describeRules } from './wording.ts';

// No ID has a space.
export const START = 'the start';
export const END = 'the end';

export interface Box {
  readonly id: string;
  /** A `back` stands for a node further up, so that no arrow has to climb to it. */
  readonly kind: 'node' | 'start' | 'end' | 'back';
  /** The node, step or section at which a click starts. */
  readonly node?: string;
  readonly title: string;
  /** How its words begin. */
  readonly words?: string;
  readonly note?: string;
}

export interface Arrow {
  readonly from: string;
  readonly to: string;
  /** The box that it points at, where that is not `to`. */
  readonly back?: string;
  readonly choice?: string;
  readonly label?: string;
  /** What it takes. */
  readonly test?: string;
  /** What it does. */
  readonly note?: string;
  readonly needs?: Condition;
}

/** The shape of something to play. */
export interface Outline {
  readonly boxes: readonly Box[];
  readonly arrows: readonly Arrow[];
}

function joined(parts: readonly (string | false | undefined)[]): string | undefined {
  return parts.filter(Boolean).join(', ') || undefined;
}

function describeOutcomes(outcomes: readonly Outcome[] = []): string | undefined {
  return joined(outcomes.map(describeOutcome));
}

function wordsOf(content: Content, text: Text): string {
  return typeof text === 'string' ? text : (content.string(text.key) ?? text.key);
}

function findIn(
  nodes: readonly TreeNode[],
  isWanted: (tag: string, section?: string) => boolean,
): TreeNode[] | undefined {
  for (const node of nodes) {
    if (typeof node === 'string') continue;
    const [tag, attributes, ...children] = node;
    const found = isWanted(tag, attributes['data-section']) ? children : findIn(children, isWanted);
    if (found) return found;
  }
  return undefined;
}

function textOf(nodes: readonly TreeNode[]): string {
  return nodes
    .map((node) => (typeof node === 'string' ? node : textOf(node.slice(2) as TreeNode[])))
    .join('');
}

function firstWords(content: Content, ref: string): string {
  const { id = '', section } = content.locate(ref) ?? {};
  const tree = content.loadedBody(id)?.tree ?? [];
  const shown = section === undefined ? tree : findIn(tree, (_, name) => name === section);
  return textOf(findIn(shown ?? [], (tag) => tag === 'p') ?? []);
}

function branchArrows(from: string, branches: readonly Branch[] = []): Arrow[] {
  return branches.map((branch) => ({
    from,
    to: branch.node,
    test: joined([branch.when && describeCondition(branch.when), describeChance(branch)]),
    needs: branch.when,
  }));
}

function choiceArrows(content: Content, from: string, choice: Choice): Arrow[] {
  const { id, next, requires, branches, outcomes } = choice;
  const ways = [...branchArrows(from, branches), { from, to: next ?? END, test: branches && 'else' }];
  return ways.map((way: Arrow) => ({
    ...way,
    choice: id,
    label: id === CONTINUE ? undefined : wordsOf(content, choice.label),
    test: joined([requires && describeCondition(requires), way.test]),
    note: describeOutcomes(outcomes),
    needs: { all: [requires ?? [], way.needs ?? []].flat() },
  }));
}

function outlineEncounter(content: Content, encounter: Encounter): Outline {
  const { trigger, nodes, branches, pick, contentId, level, outcomes } = encounter;
  const boxes: Box[] = [
    {
      id: START,
      kind: 'start',
      title: trigger?.type ?? 'opened by ID',
      words: trigger && describeRules(trigger),
    },
  ];
  const arrows: Arrow[] = branchArrows(START, branches);
  for (const node of nodes) {
    const hub = node.choices.length === 0 ? hubsIn(encounter).get(node.id)?.at(-1) : undefined;
    const note = joined([describeOutcomes(node.outcomes), hub && `↩ ${hub}`]);
    boxes.push({
      id: node.id,
      kind: 'node',
      node: node.id,
      title: node.id,
      words: firstWords(content, node.contentId),
      note,
    });
    if (pick || node === nodes[0]) arrows.push({ from: START, to: node.id, test: branches && 'else' });
    arrows.push(...node.choices.flatMap((choice) => choiceArrows(content, node.id, choice)));
    if (node.choices.length === 0 && !hub) arrows.push({ from: node.id, to: END });
  }
  for (const section of nodes.length === 0 ? (pick ?? [undefined]) : []) {
    const id = section ?? level;
    const words = contentId && firstWords(content, section ? `${contentId}#${section}` : contentId);
    boxes.push({ id, kind: 'node', node: section, title: id, words });
    arrows.push({ from: START, to: id }, { from: id, to: END });
  }
  if (arrows.some(({ to }) => to === END))
    boxes.push({ id: END, kind: 'end', title: 'end', words: describeOutcomes(outcomes) });
  return { boxes, arrows };
}

function outlineSteps(content: Content, subject: Exclude<Subject, { kind: 'encounter' }>): Outline {
  const steps = stepsOf(subject.definition);
  const [when, failWhen] =
    subject.kind === 'objective' ? [subject.definition.when, subject.definition.failWhen] : [];
  const grants = subject.kind === 'stage' ? subject.definition.grants : [];
  return {
    boxes: [
      {
        id: START,
        kind: 'start',
        title: 'start',
        words: failWhen && `fails if ${describeCondition(failWhen)}`,
      },
      ...steps.map(
        (step): Box => ({
          id: step.id,
          kind: 'node',
          node: step.id,
          title: step.id,
          words: wordsOf(content, step.text),
          note: step.when && `only if ${describeCondition(step.when)}`,
        }),
      ),
      { id: END, kind: 'end', title: 'done', words: joined(grants.map(({ command }) => command.type)) },
    ],
    arrows: [
      { from: START, to: steps[0]?.id ?? END, test: when && describeCondition(when), needs: when },
      ...steps.map((step, index) => ({
        from: step.id,
        to: steps[index + 1]?.id ?? END,
        test: describeCondition(step.until),
        note:
          subject.kind === 'objective'
            ? describeOutcomes(subject.definition.steps[index]?.outcomes)
            : undefined,
        needs: step.until,
      })),
    ],
  };
}

/** A way back that has nothing to say becomes a note on its node, and any other points at a box of its own. */
function withoutCycles({ boxes, arrows }: Outline): Outline {
  const above = new Set<string>();
  const done = new Set<string>();
  const returning = new Set<Arrow>();
  function visit(id: string): void {
    if (done.has(id)) return;
    done.add(id);
    above.add(id);
    for (const arrow of arrows.filter(({ from }) => from === id)) {
      if (above.has(arrow.to)) returning.add(arrow);
      else visit(arrow.to);
    }
    above.delete(id);
  }
  for (const { id } of boxes) visit(id);
  const silent = [...returning].filter(({ label, test, note }) => !(label ?? test ?? note));
  const drawn = arrows.flatMap((arrow, index): Arrow | Arrow[] => {
    if (silent.includes(arrow)) return [];
    return returning.has(arrow) ? { ...arrow, back: `back ${index}` } : arrow;
  });
  const noteOf = ({ id, note }: Box): string | undefined =>
    joined([note, ...silent.map(({ from, to }) => from === id && `↩ ${to}`)]);
  return {
    boxes: [
      ...boxes.map((box) => ({ ...box, note: noteOf(box) })),
      ...drawn.flatMap(({ back, to }): Box[] =>
        back ? [{ id: back, kind: 'back', node: to, title: `↩ ${to}` }] : [],
      ),
    ],
    arrows: drawn,
  };
}

export function outlineOf(content: Content, subject: Subject): Outline {
  return subject.kind === 'encounter'
    ? withoutCycles(outlineEncounter(content, subject.definition))
    : outlineSteps(content, subject);
}
