import type { ContentRef, EncounterNode } from '@waylore/runtime';
import type { Data } from '../../yaml/index.ts';
import { Ids } from '../ids.ts';
import { compileContentId } from '../parts.ts';
import type { Scope } from '../scope.ts';
import { compileChoices, resolveNode } from './choices.ts';
import { checkPaths } from './paths.ts';
import type { AuthoredEncounter } from './schema.ts';

/** The ID of the one node of an encounter that has no `nodes`. */
const ONLY_NODE = 'start';

/** The nodes of a blocking encounter, with the start first. `contentId` serves a node that has none. */
export function compileNodes(
  encounter: AuthoredEncounter,
  data: Data,
  scope: Scope,
  contentId: ContentRef | undefined,
): EncounterNode[] {
  const { nodes: authored, startNode, choices, presentation } = encounter;
  if (authored && choices) {
    data.at('choices').key.error('conflicting-keys', 'With "nodes", choices belong inside a node.');
  }
  const places = new Map(authored ? data.at('nodes').entries : [[ONLY_NODE, data]]);
  if (places.size === 0) data.at('nodes').error('data-invalid', '"nodes" must not be empty.');
  const nodeIds = new Ids('node');
  for (const [id, place] of places) nodeIds.declare(id, authored ? place : place.key, place.key);

  const nodes = Array.from(places, ([id, place]): EncounterNode => {
    const node = authored ? authored[id] : { choices, previousIds: undefined };
    const shown = (authored && compileContentId(place, scope)) ?? contentId ?? '';
    if (!shown) {
      const subject = authored ? `The node "${id}"` : `The encounter "${encounter.id}"`;
      place.key.error('missing-content', `${subject} has no "contentId".`, 'Name the article that it shows.');
    }
    const setting = { scope, nodeIds, contentId: shown };
    return {
      id,
      previousIds: node?.previousIds,
      contentId: shown,
      choices: compileChoices(node?.choices, place.at('choices'), setting),
    };
  });

  const start =
    startNode === undefined ? nodes[0]?.id : resolveNode(startNode, data.at('startNode'), nodeIds);
  const ordered = [...nodes.filter(({ id }) => id === start), ...nodes.filter(({ id }) => id !== start)];
  const targets = [start, ...nodes.flatMap((node) => node.choices.map(({ next }) => next))];
  // A mistyped target cuts off what lies behind it, and one error is enough for that.
  if (targets.every((id) => id === undefined || places.has(id))) {
    checkPaths(ordered, presentation?.dismissible ?? true, (id) => (places.get(id) ?? data).key);
  }
  return ordered;
}
