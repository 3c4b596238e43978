import { distance } from 'fastest-levenshtein';
import type { Reporter } from '../diagnostics/diagnostic.ts';
import { remembered } from '../maps.ts';
import type { Project } from '../project/project.ts';
import { fold } from '../yaml/spelling.ts';
import { allEncounters, type Behaviour } from './structure.ts';

/** Is told of each place that names a flag. */
export type FlagListener = (flag: string, at: Reporter) => void;

function flagsSetIn(behaviour: Behaviour): Set<string> {
  const owners = [
    ...behaviour.objectives.flatMap(({ steps }) => steps),
    ...allEncounters(behaviour).flatMap((encounter) => [
      encounter,
      ...encounter.nodes.flatMap((node) => [node, ...node.choices]),
    ]),
  ];
  const outcomes = owners.flatMap((owner) => owner.outcomes ?? []);
  return new Set(
    outcomes.flatMap((each) => ('flag' in each && each.type !== 'event/clearFlag' ? each.flag : [])),
  );
}

/** One letter apart, or two swapped. Names that differ in a number or a lone letter are a series, as `door1` and `door2`. */
function isSlip(typed: string, known: string): boolean {
  if (Math.abs(typed.length - known.length) > 2) return false;
  const stemOf = (name: string): string => name.replace(/\d+|(?<=[_.-])\w$|(?<=[a-z])[A-Z]$/g, '');
  const [a, b] = [fold(typed), fold(known)];
  if (a === b) return true;
  if (stemOf(typed) === stemOf(known) || Math.min(a.length, b.length) < 3) return false;
  const edits = distance(a, b);
  return edits === 1 || (edits === 2 && [...a].sort().join() === [...b].sort().join());
}

/** The game may set any flag, so where none are declared, only a near miss of one that an outcome sets can be told. */
export function flagChecker({ vocabulary }: Project, behaviour: Behaviour): FlagListener {
  let set: ReadonlySet<string> | undefined;
  const meant = new Map<string, string | undefined>();
  return (flag, at) => {
    set ??= flagsSetIn(behaviour);
    if (vocabulary.flags || set.has(flag)) return;
    const known = remembered(meant, flag, () => [...(set ?? [])].find((each) => isSlip(flag, each)));
    if (known === undefined) return;
    const hint = `Did you mean "${known}"? If the game sets it, declare "flags" in the config.`;
    at.warn('misspelt-flag', `No outcome sets the flag "${flag}".`, hint);
  };
}
