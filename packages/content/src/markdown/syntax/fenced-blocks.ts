import type { ParseContext } from '../context.ts';
import {
  type Draft,
  type DraftElement,
  eachElement,
  element,
  isBlank,
  isPending,
  standIn,
} from '../draft.ts';
import { blockLine } from '../parser/masks.ts';
import { type BlockRewrite, continuation, type Syntax } from './syntax.ts';
import { calloutElement, tabMember, tabs } from './titled-blocks.ts';

const FENCE = /^([ \t>]*)(\/{3,}|:{3,}|`{3,}|~{3,})[ \t]*([a-z][\w-]*)?(.*)$/gim;
const SLASH_SETTINGS = /(?:\n[ \t>]*(?: {4}|\t)(?:type|open|select|new|attrs):.*)*/y;
const CODE_SETTINGS = /(?:\n[ \t>]*(?:title|collapse|icon|color):.*)*/y;

/** Makes a block of its title and body. `above` is what stands before it, to which a caption belongs. */
type Build = (title: Draft[], body: Draft[], above: Draft[]) => Draft;

interface Opening {
  readonly marks: string;
  readonly start: number;
  /** Empty for a plain fence of code, which is followed only to know where it ends. */
  readonly rewrites: readonly BlockRewrite[];
}

const builders = new WeakMap<DraftElement, (body: Draft[], above: Draft[]) => Draft>();

function setting(settings: string, name: string): string | undefined {
  return new RegExp(`^[ \\t>]*${name}:(.*)`, 'm').exec(settings)?.[1]?.trim();
}

function slashBlock(name: string, argument: string, settings: string): Build {
  const isOn = (key: string): boolean => /^true$/i.test(setting(settings, key) ?? '');
  if (name === 'tab') return (title, body) => tabMember(title, body, isOn('select'), isOn('new'));
  if (/^(?:html|define)$/.test(name)) {
    const classes = argument.match(/(?<=\.)[\w-]+/g)?.join(' ');
    return (_, body) => element('div', classes ? { class: classes } : {}, body);
  }
  if (name.endsWith('caption'))
    return (_, body, above) => element('figure', {}, [...above.splice(-1), element('figcaption', {}, body)]);
  const classes = [/^(?:admonition|details)$/.test(name) ? (setting(settings, 'type') ?? 'note') : name];
  const fold = isOn('open') ? 'open' : 'closed';
  return (title, body) => calloutElement({ classes, ...(name === 'details' && { fold }) }, title, body);
}

function pluginCallout(type: string, settings: string): Build {
  const collapse = setting(settings, 'collapse') ?? 'none';
  const fold = collapse === 'open' ? 'open' : 'closed';
  const callout = { classes: [type], untitled: setting(settings, 'title') === '' };
  return (title, body) => calloutElement({ ...callout, ...(collapse !== 'none' && { fold }) }, title, body);
}

/** VitePress's `code-group`, `raw` and `v-pre` only hold other blocks. */
function colonBlock(name: string, argument: string): Build {
  if (/^(?:code-group|raw|v-pre)$/.test(name)) return (_, body) => element('div', {}, body);
  const fold = /\{ *open *\}/.test(argument) ? 'open' : 'closed';
  return (title, body) =>
    calloutElement({ classes: [name], ...(name === 'details' && { fold }) }, title, body);
}

interface Head {
  /** The lines of settings below the fence. */
  readonly settings: string;
  /** Its first group is the title, in the fence's line and the settings. */
  readonly title: RegExp;
  readonly build: Build;
}

/** Undefined for a fence that opens no block of ours. */
function headOf({
  0: line,
  2: marks = '',
  3: name = '',
  4: argument = '',
  index,
  input,
}: RegExpExecArray): Head | undefined {
  const below = (pattern: RegExp): string => {
    pattern.lastIndex = index + line.length;
    return pattern.exec(input)?.[0] ?? '';
  };
  if (marks.startsWith(':')) {
    if (!name || !/^(?:[ \t[{]|$)/.test(argument)) return undefined;
    const title = argument.startsWith('[') ? /\[(.*)\]/d : /: *[\w-]+[ \t]+(?![\s{])(.*?)(?:\{ *open *\})?$/d;
    return { settings: '', title, build: colonBlock(name, argument) };
  }
  if (marks.startsWith('/')) {
    if (!name || !/^[ \t]*(?:\||$)/.test(argument)) return undefined;
    const settings = below(SLASH_SETTINGS);
    return { settings, title: /^[^|\n]*\|[ \t]*(.*)/d, build: slashBlock(name, argument, settings) };
  }
  if (!/^ad-./.test(name)) return undefined;
  const settings = below(CODE_SETTINGS);
  return { settings, title: /\n[ \t>]*title:[ \t]*(.*)/d, build: pluginCallout(name.slice(3), settings) };
}

/** Replaces a fence and its settings with a marker. The title stays in place, so that positions in it hold. */
function openingRewrites(fence: RegExpExecArray, context: ParseContext): BlockRewrite[] {
  const { 0: line, 1: lead = '', index } = fence;
  const found = headOf(fence);
  if (!found) return [];
  const { settings, title, build } = found;
  const head = line + settings;
  const [start, end] = [index + lead.length, index + head.length];
  const [titleStart = head.length, titleEnd = head.length] = title.exec(head)?.indices?.[1] ?? [];
  const mask = context.masks.add(
    line.slice(lead.length),
    (heading) => {
      const marker = standIn('opening fence', '', []);
      builders.set(marker, (body, above) => build(heading, body, above));
      return marker;
    },
    true,
  );
  return [
    { start, end: index + titleStart, text: blockLine(mask) },
    { start: index + titleEnd, end, text: '', decidedAt: start },
  ];
}

function closingRewrite(
  { 0: line, 1: lead = '', index }: RegExpExecArray,
  opening: Opening,
  context: ParseContext,
): BlockRewrite {
  const mask = context.masks.add('', () => standIn('closing fence', '', []), true);
  const text = `\n${continuation(lead)}${blockLine(mask)}`;
  return { start: index + lead.length, end: index + line.length, text, decidedAt: opening.start };
}

function findBlocks(text: string, context: ParseContext): BlockRewrite[] {
  const rewrites: BlockRewrite[] = [];
  const open: Opening[] = [];
  for (const fence of text.matchAll(FENCE)) {
    const { 1: lead = '', 2: marks = '', 3: name, 4: rest = '', index } = fence;
    const inner = open.at(-1);
    const inCode = inner?.rewrites.length === 0;
    if (inner && !name && !rest.trim() && marks.startsWith(inner.marks)) {
      open.pop();
      if (!inCode) rewrites.push(...inner.rewrites, closingRewrite(fence, inner, context));
    } else if (!inCode && !(marks.startsWith('`') && rest.includes('`'))) {
      const opening = { marks, start: index + lead.length, rewrites: openingRewrites(fence, context) };
      if (opening.rewrites.length > 0 || /^[`~]/.test(marks)) open.push(opening);
    }
  }
  return rewrites;
}

/** Gathers what stands between each two markers. A block whose end lies in another ends with its parent. */
function gather(parent: DraftElement): void {
  if (!parent.children.some((child) => isPending(child, 'opening fence'))) return;
  const open: { marker: DraftElement; above: Draft[] }[] = [];
  let gathered: Draft[] = [];
  const close = (): void => {
    const { marker, above } = open.pop() ?? {};
    if (!marker || !above) return;
    above.push(builders.get(marker)?.(gathered, above) ?? '');
    gathered = above;
  };
  for (const child of parent.children.filter((each) => !isBlank(each))) {
    if (isPending(child, 'opening fence')) {
      open.push({ marker: child, above: gathered });
      gathered = [];
    } else if (isPending(child, 'closing fence')) close();
    else gathered.push(child);
  }
  while (open.length > 0) close();
  parent.children = gathered;
}

/**
 * Blocks between two fences: PyMdown's `/// note | Title`, the `:::tip` of Docusaurus, Starlight and VitePress,
 * and the `ad-note` of Obsidian's Admonition plugin.
 */
export const fencedBlocks: Syntax = {
  blocks: ({ text }, context) =>
    text.includes('///') || text.includes(':::') || /ad-(?<=[`~] ?ad-)/.test(text)
      ? findBlocks(text, context)
      : [],
  transform(root, context) {
    eachElement(root, gather);
    tabs.transform?.(root, context);
  },
};
