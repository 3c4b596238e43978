import { isRecord } from '../json/json.ts';
import {
  boolean,
  either,
  list,
  number,
  object,
  optional,
  record,
  type Shape,
  satisfying,
  scalar,
  string,
  strings,
} from '../json/shape.ts';

// These check what the runtime relies on, so that a damaged bundle fails as it loads and not in play.

const maybeString = optional(string);
const maybeStrings = optional(strings);
const maybeNumber = optional(number);
const text = either(string, object({ key: string }));
const maybeText = optional(text);
const command = object({ type: string });
const highlights = list(object({ target: string }));
const identified = { id: string, previousIds: maybeStrings };
const template = { category: maybeString, tags: maybeStrings };

const condition: Shape = (value) => {
  const kind = isRecord(value) && CONDITIONS.find(([key]) => key in value);
  return kind ? kind[1](value[kind[0]]) : '';
};
const CONDITIONS = Object.entries({
  fact: string,
  flag: string,
  seen: string,
  latch: string,
  all: list(condition),
  any: list(condition),
  not: condition,
});
const maybeCondition = optional(condition);

function outcome(type: string, fields: Record<string, Shape>): Shape {
  return object({ type: satisfying((value) => value === type), ...fields });
}

const outcomes = list(
  either(
    outcome('journal/add', { contentId: string, sourceEventId: maybeString, ...template }),
    outcome('event/setFlag', { flag: string, value: scalar }),
    outcome('event/clearFlag', { flag: string }),
    outcome('event/open', { id: string }),
    outcome('command', { command }),
  ),
);

const choice = object({
  ...identified,
  label: text,
  requires: maybeCondition,
  reason: maybeText,
  consequence: optional(object({ exact: maybeText, exactWhen: maybeCondition, hint: maybeText })),
  outcomes,
});

const encounters = list(
  object({
    ...identified,
    priority: number,
    trigger: optional(object({ type: string, when: maybeCondition })),
    level: string,
    speed: maybeNumber,
    highlights,
    dismissible: boolean,
    contentId: maybeString,
    journal: object(template),
    outcomes,
    nodes: list(object({ ...identified, contentId: string, choices: list(choice) })),
  }),
);

const line = { id: string, text, contentId: maybeString, when: maybeCondition };
const steps = list(object({ ...line, until: condition, highlights }));
const stage = object({
  ...identified,
  title: text,
  lobby: optional(object({ steps })),
  steps,
  hints: list(object(line)),
  canExtract: maybeCondition,
  grants: list(object({ id: string, command })),
});

export const INDEX: Shape = object({
  locales: list(object({ code: string, folder: string })),
  articles: strings,
  chunkSize: number,
  previousIds: record(string),
  encounters,
  maps: record(encounters),
  stages: list(stage),
  unlocks: list(object({ target: string, when: condition })),
  keys: record(string),
  data: record(string),
  styles: strings,
});

const attributes = record(string);
const node: Shape = (value) => {
  if (!Array.isArray(value)) return string(value);
  return string(value[0]) ?? attributes(value[1]) ?? nodes(value.slice(2));
};
const nodes = list(node);
const gated = { id: string, gates: maybeStrings };

export const TEXT: Shape = object({ titles: strings, strings: record(string) });
export const CONTENTS: Shape = list(object({ name: string, articles: list(number) }));
export const PASSAGES: Shape = list(list(object({ ...gated, heading: string, text: string })));
export const TERMS: Shape = object({ terms: strings, chunkSize: number });
export const POSTINGS: Shape = list(list(number));
export const SUMMARIES: Shape = list(object({ text: string, lead: optional(nodes) }));
export const BODIES: Shape = list(
  object({
    tree: nodes,
    cover: maybeString,
    tags: maybeStrings,
    related: maybeStrings,
    backlinks: optional(list(object(gated))),
  }),
);
