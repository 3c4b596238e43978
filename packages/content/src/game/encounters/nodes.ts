import type { Choice, ContentRef, Encounter, EncounterNode, Text } from '@waylore/runtime';
import { suggestOrList } from '../../diagnostics/suggest.ts';
import type { Name } from '../../references/references.ts';
import type { ArticleIdentity } from '../../wiki/identify/catalog.ts';
import type { Data } from '../../yaml/index.ts';
import { compileContentId } from '../fields.ts';
import { Ids } from '../ids.ts';
import type { Scope } from '../scope.ts';
import { isByChance } from '../structure.ts';
import { compileWay, targetsOf, type Way } from './branches.ts';
import { builtInChoice, compileChoice, idAt } from './choices.ts';
import { compileOutcomes } from './outcomes.ts';
import { checkPaths } from './paths.ts';
import type { AuthoredChoice, AuthoredEncounter, AuthoredNode } from './schema.ts';

/** The ID of the one node of an encounter that has no `nodes`, and no sections to take one from. */
const ONLY_NODE = 'start';

/** A node before its choices are compiled. */
interface Slot {
  readonly id: string;
  readonly authored: AuthoredNode;
  /** The mapping that `authored` was read from. */
  readonly data: Data;
  /** Where its ID first stands. */
  readonly place: Data;
  readonly contentId: ContentRef;
  /** Where the sections that it names are. */
  readonly script: ArticleIdentity | undefined;
  /** What the topics that it answers say of it. */
  sequel?: { readonly choice: Choice | undefined; readonly data: Data };
  previousIds?: readonly string[];
  /** The node under which the index lists its choices, where they are the encounter's own. */
  readonly listedAs?: string;
}

export function expand(choice: AuthoredChoice | string): AuthoredChoice {
  return typeof choice === 'string' ? { id: choice } : choice;
}

/** The nodes of one encounter: those that it lists, and the sections of a script that it names as nodes. */
class Nodes {
  readonly slots = new Map<string, Slot>();
  readonly ids: Ids;
  /** False once a node was named that does not exist. */
  isWhole = true;
  readonly #scope: Scope;

  constructor(scope: Scope, owner: Name) {
    this.#scope = scope;
    this.ids = new Ids('node', scope.recorder, owner);
  }

  /** Makes a node of a section, unless there is one. `data` need not spell its ID. */
  imply(id: string, data: Data, script: ArticleIdentity): void {
    if (this.ids.has(id)) return;
    this.ids.imply(id, data);
    const contentId = this.#scope.articles.implied(script, id, data);
    this.slots.set(id, { id, authored: {}, data: data.key, place: data, contentId, script });
  }

  /** The present ID of a node. A section of `script` becomes one when it is first named. */
  find(id: string, data: Data, script: ArticleIdentity | undefined, what = 'node'): string {
    const { articles } = this.#scope;
    const isSection = script && articles.hasSection(script, id);
    if (isSection) this.imply(id, data, script);
    if (isSection && this.slots.get(id)?.contentId === `${script.id}#${id}`)
      articles.section(script, id, data);
    const found = this.ids.use(id, data);
    if (found !== undefined) return found;
    this.isWhole = false;
    const names = new Set([...this.ids.keys(), ...(script ? articles.sectionsOf(script) : [])]);
    const message = script
      ? `The ${what} "${id}" is not in "nodes", and "${script.id}" has no heading that ends in {#${id}}.`
      : `This encounter has no node "${id}".`;
    data.error(what === 'topic' ? 'unknown-topic' : 'unknown-node', message, suggestOrList(id, names));
    return id;
  }

  wayOf({ script }: Pick<Slot, 'script'>, next: AuthoredNode['next'], data: Data): Way {
    return compileWay(next, data, this.#scope, (id, at) => this.find(id, at, script));
  }

  /** Compiling a node may add others, which the loop then meets too. */
  compile(): EncounterNode[] {
    const compiled: [Slot, Choice[]][] = [];
    for (const slot of this.slots.values()) compiled.push([slot, this.#choicesOf(slot)]);
    return compiled.map(([{ id, authored, data, contentId, sequel, previousIds }, choices]) => {
      if (sequel?.choice && choices.length > 0) {
        sequel.data.error('conflicting-keys', `The node "${id}" already says what follows this answer.`);
      }
      return {
        id,
        previousIds: authored.previousIds ?? previousIds,
        contentId,
        outcomes:
          authored.outcomes &&
          compileOutcomes(authored.outcomes, data.at('outcomes'), this.#scope, contentId),
        choices: sequel?.choice ? [sequel.choice] : choices,
      };
    });
  }

  #heading({ script }: Slot, id: string, data: Data): Text | undefined {
    const { articles } = this.#scope;
    return script && articles.hasSection(script, id)
      ? articles.label(articles.section(script, id, data))
      : undefined;
  }

  #choicesOf(slot: Slot): Choice[] {
    const { authored, data, contentId } = slot;
    const ids = new Ids('choice', this.#scope.recorder, this.ids.nameOf(slot.listedAs ?? slot.id));
    const declared = (key: 'topics' | 'choices'): [AuthoredChoice, Data][] =>
      (authored[key] ?? []).map(expand).map((choice, index) => {
        ids.declare(choice.id, data.at(key, index), idAt(data.at(key, index)));
        return [choice, data.at(key, index)];
      });
    if (authored.topics && !slot.script) this.isWhole = false;
    // An article that does not exist is reported where it is named.
    if (authored.topics && !slot.script && this.#scope.articles.named(contentId)) {
      const hint = 'Give the article "speakers" in its frontmatter, which makes it a script.';
      data
        .at('topics')
        .key.error('unknown-topic', `Topics are sections of a script, and "${contentId}" is none.`, hint);
    }
    const topics = slot.script
      ? declared('topics').flatMap(([topic, at]) => this.#topic(slot, topic, at))
      : [];
    const choices = declared('choices').map(([choice, at]) => {
      const way = this.wayOf(slot, choice.next, at.at('next'));
      const heading = (): Text | undefined => this.#heading(slot, choice.id, idAt(at));
      return compileChoice(choice, at, this.#scope, { way, hasOdds: isByChance(way), contentId, heading });
    });
    if (authored.next === undefined) return [...topics, ...choices];
    ids.imply('continue', data.at('next').key);
    return [
      ...topics,
      ...choices,
      builtInChoice('continue', this.wayOf(slot, authored.next, data.at('next'))),
    ];
  }

  /** A topic leads to its answer. Its own `next` or `close` becomes the answer's. */
  #topic(hub: Slot, topic: AuthoredChoice, data: Data): Choice[] {
    const answer = this.slots.get(this.find(topic.id, idAt(data), hub.script, 'topic'));
    if (!answer) return [];
    const way = this.wayOf(hub, topic.next, data.at('next'));
    const sequel = way.next || topic.close ? builtInChoice(way.next ? 'continue' : 'close', way) : undefined;
    if (answer.sequel && JSON.stringify(answer.sequel.choice) !== JSON.stringify(sequel)) {
      const hint = `Say it once, under "${answer.id}" in "nodes".`;
      data.error('conflicting-keys', `Another node gives the topic "${topic.id}" another "next".`, hint);
    }
    answer.sequel = { choice: sequel, data };
    answer.previousIds ??= topic.previousIds;
    const choice = compileChoice(topic, data, this.#scope, {
      way: { next: answer.id },
      isTopic: true,
      hasOdds:
        isByChance(way) ||
        [answer.authored.next].flat().some((each) => typeof each === 'object' && (each.roll || each.chance)),
      contentId: answer.contentId,
      heading: () => this.#heading(hub, topic.id, idAt(data)),
    });
    return [{ ...choice, once: topic.once ?? true, hideUnmet: topic.hideUnmet ?? !choice.reason }];
  }
}

/** What the encounter gives its nodes. */
interface NodeSetting {
  readonly owner: Name;
  /** It serves a node that has none. */
  readonly contentId: ContentRef | undefined;
  /** The sections that `pick` draws from. */
  readonly pool: readonly string[] | undefined;
}

function listNodes(
  nodes: Nodes,
  encounter: AuthoredEncounter,
  data: Data,
  scope: Scope,
  fallback = '',
): void {
  const { articles } = scope;
  const places = data.at('nodes').entries;
  if (places.length === 0) data.at('nodes').error('data-invalid', '"nodes" must not be empty.');
  if (encounter.choices) {
    data.at('choices').key.error('conflicting-keys', 'With "nodes", choices belong inside a node.');
  }
  for (const [id, place] of places) {
    nodes.ids.declare(id, place, place.key);
    const given = compileContentId(place, scope) ?? fallback;
    const script = articles.scriptOf(given);
    const isOwnSection = place.at('contentId').value !== undefined && given.includes('#');
    const bySection = script && !isOwnSection && (given === script.id || articles.hasSection(script, id));
    const contentId = bySection ? articles.section(script, id, place.key) : given;
    if (bySection && !articles.hasSection(script, id)) nodes.isWhole = false;
    if (!contentId) {
      place.key.error(
        'missing-content',
        `The node "${id}" has no "contentId".`,
        'Name the article that it shows.',
      );
    }
    nodes.slots.set(id, {
      id,
      authored: encounter.nodes?.[id] ?? {},
      data: place,
      place: place.key,
      contentId,
      script,
    });
  }
}

/** The nodes of a blocking encounter, with the usual start first, and the ways to any other start. */
export function compileNodes(
  encounter: AuthoredEncounter,
  data: Data,
  scope: Scope,
  { owner, contentId, pool }: NodeSetting,
): Pick<Encounter, 'nodes' | 'branches' | 'pick'> {
  const { choices, startNode } = encounter;
  const nodes = new Nodes(scope, owner);
  const script = scope.articles.scriptOf(contentId);
  const [firstSection] = script && script.id === contentId ? scope.articles.sectionsOf(script) : [];
  const namesStart = script && (pool || startNode !== undefined);
  if (encounter.nodes) listNodes(nodes, encounter, data, scope, contentId);
  else if (script && firstSection && !namesStart) nodes.imply(firstSection, data.at('contentId'), script);
  else if (!namesStart) {
    if (!contentId) {
      const message = `The encounter "${encounter.id}" has no "contentId".`;
      data.key.error('missing-content', message, 'Name the article that it shows.');
    }
    nodes.ids.imply(ONLY_NODE, data);
    nodes.slots.set(ONLY_NODE, {
      id: ONLY_NODE,
      authored: {},
      data,
      place: data.key,
      contentId: contentId ?? '',
      script,
    });
  }
  const start = nodes.wayOf({ script }, startNode, data.at('startNode'));
  if (script) for (const section of pool ?? []) nodes.imply(section, data.at('pick'), script);
  // An encounter's own choices are those of each node that it may start at.
  if (!encounter.nodes)
    for (const [id, slot] of nodes.slots)
      nodes.slots.set(id, { ...slot, authored: { choices }, data, listedAs: ONLY_NODE });

  const compiled = nodes.compile();
  const followers = new Set(compiled.flatMap((node) => node.choices.flatMap(targetsOf)));
  const pick = pool?.filter((section) => !followers.has(section));
  const first = pick?.[0] ?? start.next ?? compiled[0]?.id;
  const ordered = compiled.toSorted((left, right) => Number(right.id === first) - Number(left.id === first));
  if (pick?.length === 0)
    data.at('pick').error('conflicting-keys', 'Every section follows another, so none can be picked.');
  // A mistyped target cuts off what lies behind it, and one error is enough for that.
  if (nodes.isWhole) {
    checkPaths(ordered, {
      starts: [first, ...targetsOf(start), ...(pick ?? [])].filter((id) => id !== undefined),
      isScript: [...nodes.slots.values()].some((slot) => slot.script),
      dismissible: encounter.presentation?.dismissible ?? true,
      placeOf: (id) => nodes.slots.get(id)?.place ?? data.key,
    });
  }
  return { nodes: ordered, branches: start.branches, pick };
}
