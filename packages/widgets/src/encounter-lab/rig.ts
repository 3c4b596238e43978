// What a writer may do and a player may not is written into a copy of the content, as data. So the lab
// plays on the same runtime as a game, and a game's runtime carries no code for it.
import type { Branch, Condition, Content, Encounter, EncounterNode, Stage, Step } from '@waylore/runtime';
import type { Input } from './inputs.ts';
import { memoize } from './subjects.ts';

/** A fact whose parameter names a roll: `win` or `lose` decides it. */
export const FORCED = 'lab forced';
/** A fact whose parameter names a step of a stage: true to pass over it. */
export const SKIPPED = 'lab skipped';
export const CONTINUE = 'continue';

/** `path` is the encounter's ID, then those of the node and the choice that hold the branch, if any do. */
export function rollOf(path: readonly string[], { node }: Branch): Input {
  return { kind: 'roll', name: [...path, node].join('/') };
}

/** A node with no words that only leads to another, which is thus entered as in play, outcomes and all. */
export function doorTo(node: string): string {
  return `lab door to ${node}`;
}

function both(first: Condition | undefined, second: Condition): Condition {
  return first ? { all: [first, second] } : second;
}

function rigBranches(path: readonly string[], branches: readonly Branch[] | undefined): Branch[] | undefined {
  return branches?.flatMap((branch) => {
    if (branch.chance === undefined && !branch.roll) return branch;
    const forced = { fact: FORCED, param: rollOf(path, branch).name };
    return [
      { node: branch.node, when: both(branch.when, { ...forced, is: 'win' }) },
      { ...branch, when: both(branch.when, { not: { ...forced, is: 'lose' } }) },
    ];
  });
}

function rigEncounter(encounter: Encounter): Encounter {
  const { id, branches, nodes } = encounter;
  const rigNode = (node: EncounterNode): EncounterNode => ({
    ...node,
    choices: node.choices.map((choice) => ({
      ...choice,
      branches: rigBranches([id, node.id, choice.id], choice.branches),
    })),
  });
  const doorOf = (node: EncounterNode): EncounterNode => ({
    id: doorTo(node.id),
    contentId: '',
    choices: [{ id: CONTINUE, label: '', outcomes: [], next: node.id }],
  });
  return {
    ...encounter,
    branches: rigBranches([id], branches),
    nodes: [...nodes.map(rigNode), ...nodes.map(doorOf)],
  };
}

function rigStep(step: Step): Step {
  return { ...step, when: both(step.when, { not: { fact: SKIPPED, param: step.id } }) };
}

function rigStage({ lobby, steps, ...stage }: Stage): Stage {
  return { ...stage, lobby: lobby && { steps: lobby.steps.map(rigStep) }, steps: steps.map(rigStep) };
}

export const rig = memoize((content: Content): Content => {
  const { index } = content;
  const maps = Object.entries(index.maps).map(([map, encounters]) => [map, encounters.map(rigEncounter)]);
  return {
    ...content,
    index: {
      ...index,
      encounters: index.encounters.map(rigEncounter),
      maps: Object.fromEntries(maps),
      stages: index.stages.map(rigStage),
    },
  };
});
