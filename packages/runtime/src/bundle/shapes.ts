// Made from `BundleFiles` in format.ts by `vitest run tooling/src/bundle-format -u`. Changes here are lost.
import { type Shape, boolean, either, exactly, list, number, object, optional, record, scalar, string, strings } from '../json/shape.ts';
import type { BundleFiles } from './format.ts';

const BundleLocale: Shape = object({ code: string, name: string, dir: string, folder: string });
const Condition: Shape = either(object({ fact: string }), object({ flag: string }), object({ seen: string }), object({ chose: string }), object({ objective: string, is: string }), object({ latch: string }), object({ all: list((value) => Condition(value)) }), object({ any: list((value) => Condition(value)) }), object({ not: (value) => Condition(value) }));
const Trigger: Shape = object({ type: string, with: optional(record(scalar)), when: optional(Condition) });
const Highlight: Shape = object({ color: optional(string), target: string });
const JournalTemplate: Shape = object({ category: optional(string), tags: optional(strings) });
const Command: Shape = object({ type: string });
const Outcome: Shape = either(object({ category: optional(string), tags: optional(strings), type: exactly("journal/add"), contentId: string, sourceEventId: optional(string) }), object({ type: exactly("event/setFlag"), flag: string, value: scalar }), object({ type: exactly("event/addFlag"), flag: string, by: number }), object({ type: exactly("event/clearFlag"), flag: string }), object({ type: exactly("event/open"), id: string }), object({ type: exactly("command"), command: Command }));
const Roll: Shape = object({ die: number, plus: optional(either(string, number)), min: number });
const Branch: Shape = object({ node: string, when: optional(Condition), roll: optional(Roll) });
const Text: Shape = either(string, object({ key: string }));
const Consequence: Shape = object({ exact: optional(Text), exactWhen: optional(Condition), hint: optional(Text) });
const Choice: Shape = object({ id: string, previousIds: optional(strings), label: Text, requires: optional(Condition), reason: optional(Text), consequence: optional(Consequence), outcomes: list(Outcome), branches: optional(list(Branch)), next: optional(string) });
const EncounterNode: Shape = object({ id: string, previousIds: optional(strings), contentId: string, outcomes: optional(list(Outcome)), choices: list(Choice) });
const Encounter: Shape = object({ id: string, previousIds: optional(strings), priority: number, trigger: optional(Trigger), level: string, mode: string, speed: optional(number), highlights: list(Highlight), dismissible: boolean, contentId: optional(string), addOnClose: boolean, journal: JournalTemplate, outcomes: list(Outcome), branches: optional(list(Branch)), pick: optional(strings), nodes: list(EncounterNode) });
const Step: Shape = object({ id: string, text: Text, contentId: optional(string), when: optional(Condition), until: Condition, highlights: list(Highlight) });
const Lobby: Shape = object({ steps: list(Step) });
const Hint: Shape = object({ id: string, text: Text, contentId: optional(string), when: Condition });
const Grant: Shape = object({ id: string, command: Command });
const Stage: Shape = object({ id: string, previousIds: optional(strings), title: Text, lobby: optional(Lobby), steps: list(Step), hints: list(Hint), systems: record(scalar), canExtract: optional(Condition), grants: list(Grant) });
const ObjectiveStep: Shape = object({ id: string, previousIds: optional(strings), text: Text, contentId: optional(string), when: optional(Condition), until: Condition, highlights: list(Highlight), outcomes: list(Outcome) });
const Objective: Shape = object({ id: string, previousIds: optional(strings), contentId: string, when: optional(Condition), failWhen: optional(Condition), steps: list(ObjectiveStep) });
const Unlock: Shape = object({ target: string, when: Condition });
const BundleIndex: Shape = object({ format: exactly(2), locales: list(BundleLocale), articles: strings, chunkSize: number, home: optional(string), scripts: optional(strings), previousIds: record(string), previousMaps: optional(record(string)), previousFlags: optional(record(string)), goneFlags: optional(strings), goneSections: optional(strings), encounters: list(Encounter), maps: record(list(Encounter)), stages: list(Stage), objectives: optional(list(Objective)), unlocks: list(Unlock), counters: optional(strings), keys: record(string), data: record(string), styles: strings });
const Attributes: Shape = record(string);
const TreeElement: Shape = list((value) => TreeNode(value), string, Attributes);
const TreeNode: Shape = either(string, TreeElement);
const BundleText: Shape = object({ titles: strings, strings: record(string) });
const Category: Shape = object({ name: string, articles: list(number) });
const TermList: Shape = object({ terms: strings, chunkSize: number });
const Passage: Shape = object({ gates: optional(strings), id: string, anchor: optional(string), heading: string, text: string });
const Backlink: Shape = object({ gates: optional(strings), id: string });
const ArticleBody: Shape = object({ tree: list(TreeNode), cover: optional(string), tags: optional(strings), related: optional(strings), backlinks: optional(list(Backlink)), fallback: optional(string) });
const ArticleSummary: Shape = object({ text: string, lead: optional(list(TreeNode)) });

export const SHAPES: Record<keyof BundleFiles, Shape> = {
  index: BundleIndex,
  prose: record(list(TreeNode)),
  text: BundleText,
  contents: list(Category),
  terms: TermList,
  postings: list(list(number)),
  passages: list(list(Passage)),
  bodies: list(ArticleBody),
  summaries: list(ArticleSummary),
};
