import type { Branch } from '@waylore/runtime';
import type { Data } from '../../yaml/index.ts';
import { conditionAt } from '../conditions/conditions.ts';
import type { Scope } from '../scope.ts';
import { useName } from '../vocabulary.ts';
import type { AuthoredNext } from './schema.ts';

/** Where something leads: by the first branch that holds, else to `next`. */
export interface Way {
  readonly branches?: readonly Branch[];
  readonly next?: string;
}

/** Gives the present ID of the node that stands at `data`. */
export type FindNode = (id: string, data: Data) => string;

export function targetsOf({ branches = [], next }: Way): (string | undefined)[] {
  return [...branches.map(({ node }) => node), next];
}

export function compileWay(
  authored: AuthoredNext | undefined,
  data: Data,
  scope: Scope,
  find: FindNode,
): Way {
  if (authored === undefined) return {};
  if (typeof authored === 'string') return { next: find(authored, data) };
  const branches = authored.map((item, index): Branch => {
    const at = data.at(index);
    const branch = typeof item === 'string' ? { node: item } : item;
    const { chance, roll } = branch;
    const hasTest = [branch.when, chance, roll].some((test) => test !== undefined);
    const isLast = index === authored.length - 1;
    if (isLast && hasTest) {
      const hint = 'End the list with the ID of the node to go to otherwise.';
      at.error('branch-default', 'The last branch has a test, so none may hold.', hint);
    } else if (!isLast && !hasTest) {
      const hint = 'Give it a "when", a "chance" or a "roll", or put it last.';
      at.error('branch-default', 'This branch has no test, so those after it are never tried.', hint);
    }
    if (typeof roll?.plus === 'string') useName(scope, 'facts', roll.plus, at.at('roll', 'plus'));
    const node = find(branch.node, typeof item === 'string' ? at : at.at('node'));
    return { node, when: conditionAt(branch, 'when', at, scope), chance, roll };
  });
  const next = branches.pop()?.node;
  return branches.length > 0 ? { branches, next } : { next };
}
