import type {
  Branch,
  Comparison,
  Condition,
  Content,
  Encounter,
  Outcome,
  Scalar,
  Step,
  Text,
  TreeNode,
} from '@waylore/runtime';
import { CLOCK, type Input, inputOf, leavesOf } from './inputs.ts';
import { rollOf } from './rig.ts';
import { memoize, type Subject, stepsOf, subjectsOf } from './subjects.ts';
import { describeChance, describeComparison, describeOutcome } from './wording.ts';

const LIVE_VALUE = /\{\{\s*((?:fact|flag)\.[^\s|{}]+)/g;

export type Name = Input | { readonly kind: 'article'; readonly name: string; readonly param?: undefined };

/** One place at which the structural data names something. */
export interface Mention {
  readonly name: Name;
  readonly verb: 'reads' | 'sets' | 'shows';
  /** Undefined for an unlock. */
  readonly subject: Subject | undefined;
  /** The node or step, or the target of an unlock. */
  readonly part: string | undefined;
  /** The test, the change or the section, in words. */
  readonly detail: string;
  /** A value that it is compared with or set to, which tells its type. */
  readonly sample?: Scalar;
}

/** Walks a definition, and notes each name in it. */
class Survey {
  readonly found: Mention[] = [];
  readonly #content: Content;
  readonly #subject: Subject | undefined;
  part: string | undefined;

  constructor(content: Content, subject?: Subject) {
    this.#content = content;
    this.#subject = subject;
  }

  add(name: Name, verb: Mention['verb'], detail = '', sample?: Scalar): void {
    this.found.push({ name, verb, detail, sample, subject: this.#subject, part: this.part });
  }

  condition(condition: Condition | undefined): void {
    for (const leaf of leavesOf(condition)) {
      const test = leaf as Comparison;
      this.add(inputOf(leaf), 'reads', describeComparison(test), test.is ?? test.min ?? test.max ?? true);
    }
  }

  article(ref: string | undefined): void {
    const found = ref === undefined ? undefined : this.#content.locate(ref);
    if (found) this.add({ kind: 'article', name: found.id }, 'shows', found.section && `#${found.section}`);
  }

  live(name: string): void {
    const [kind, ...rest] = name.split('.');
    if (kind === 'fact' || kind === 'flag') this.add({ kind, name: rest.join('.') }, 'shows');
  }

  text(text: Text | undefined): void {
    const words = typeof text === 'object' ? this.#content.string(text.key) : text;
    for (const [, name = ''] of words?.matchAll(LIVE_VALUE) ?? []) this.live(name);
  }

  tree(nodes: readonly TreeNode[]): void {
    for (const node of nodes) {
      if (typeof node === 'string') continue;
      const [, attributes, ...children] = node;
      this.live(attributes['data-live'] ?? '');
      this.tree(children);
    }
  }

  outcomes(outcomes: readonly Outcome[] = []): void {
    for (const outcome of outcomes) {
      if (outcome.type === 'journal/add') this.article(outcome.contentId);
      if (!('flag' in outcome)) continue;
      const sample = 'value' in outcome ? outcome.value : 'by' in outcome ? outcome.by : undefined;
      this.add({ kind: 'flag', name: outcome.flag }, 'sets', describeOutcome(outcome), sample);
    }
  }

  branches(path: readonly string[], branches: readonly Branch[] = []): void {
    for (const branch of branches) {
      const plus = branch.roll?.plus;
      const chance = describeChance(branch);
      this.condition(branch.when);
      if (typeof plus === 'string')
        this.add({ kind: 'fact', name: plus }, 'reads', `added to d${branch.roll?.die}`, 0);
      if (chance) this.add(rollOf(path, branch), 'reads', chance);
    }
  }

  encounter({ id, trigger, contentId, branches, outcomes, nodes }: Encounter): void {
    if (trigger?.cooldownTicks) this.add(CLOCK, 'reads', `cooldown ${trigger.cooldownTicks}`, 0);
    this.condition(trigger?.when);
    if (nodes.length === 0) this.article(contentId);
    this.branches([id], branches);
    this.outcomes(outcomes);
    for (const node of nodes) {
      this.part = node.id;
      this.article(node.contentId);
      this.outcomes(node.outcomes);
      for (const { label, reason, requires, consequence, ...choice } of node.choices) {
        this.condition(requires);
        this.condition(consequence?.exactWhen);
        for (const text of [label, reason, consequence?.exact, consequence?.hint]) this.text(text);
        this.branches([id, node.id, choice.id], choice.branches);
        this.outcomes(choice.outcomes);
      }
    }
  }

  step(step: Partial<Step> & { readonly outcomes?: readonly Outcome[] }): void {
    this.article(step.contentId);
    this.text(step.text);
    this.condition(step.when);
    this.condition(step.until);
    this.outcomes(step.outcomes);
  }
}

export function mentionsIn(content: Content, subject: Subject): Mention[] {
  const survey = new Survey(content, subject);
  if (subject.kind === 'encounter') {
    survey.encounter(subject.definition);
    return survey.found;
  }
  if (subject.kind === 'objective') {
    survey.step(subject.definition);
    survey.condition(subject.definition.failWhen);
  } else {
    for (const hint of subject.definition.hints) survey.step(hint);
    survey.condition(subject.definition.canExtract);
  }
  for (const step of stepsOf(subject.definition)) {
    survey.part = step.id;
    survey.step(step);
  }
  return survey.found;
}

export function articlesOf(content: Content, subject: Subject): string[] {
  const shown = mentionsIn(content, subject).filter(({ name }) => name.kind === 'article');
  return [...new Set(shown.map(({ name }) => name.name))];
}

/** The live values in those of a subject's articles that have loaded. */
export function liveValuesIn(content: Content, subject: Subject): Mention[] {
  const survey = new Survey(content, subject);
  for (const id of articlesOf(content, subject)) survey.tree(content.loadedBody(id)?.tree ?? []);
  return survey.found;
}

export const allMentions = memoize((content: Content): Mention[] => {
  const unlocks = new Survey(content);
  for (const { target, when } of content.index.unlocks) {
    unlocks.part = target;
    unlocks.article(target);
    unlocks.condition(when);
  }
  return [...subjectsOf(content.index).flatMap((subject) => mentionsIn(content, subject)), ...unlocks.found];
});
