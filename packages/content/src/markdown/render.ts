import type { Blockquote, Definition, Heading, Html, Image, Link, List, ListItem, Nodes, Table } from 'mdast';
import { setAddress } from './address.ts';
import type { ParseContext } from './context.ts';
import { type Draft, type DraftElement, element, standIn, unwrapParagraphs } from './draft.ts';
import { LIMITS, pastLimit } from './limits.ts';
import type { Span } from './page.ts';
import { endOf, type ParsedText, startOf } from './parser/mdast.ts';
import { FENCED } from './parser/prose.ts';
import { codeBlock, inlineCode } from './syntax/code.ts';
import { sizedImage, webMedia } from './syntax/images.ts';
import { markTask } from './syntax/lists.ts';

const PLAIN_TAGS = { paragraph: 'p', emphasis: 'em', strong: 'strong' } as const;

/** Turns a CommonMark and GFM tree into a draft, with each mask in it as what it means. */
export function render({ source, root, nodes }: ParsedText, context: ParseContext): DraftElement {
  const { masks, options } = context;
  const definitions = new Map<string, Definition>();
  let tableCells = 0;

  for (const node of nodes) {
    if (node.type !== 'definition') continue;
    // Of two with one label, CommonMark takes the first and Python-Markdown the last.
    if (options.pythonMarkdown || !definitions.has(node.identifier)) {
      definitions.set(node.identifier, node);
    }
  }

  function all(nodes: readonly Nodes[]): Draft[] {
    const drafts: Draft[] = [];
    for (const node of nodes) {
      if (node.type === 'text') masks.expand(node.value, drafts);
      else if (node.type === 'list') addList(node, drafts);
      else if (node.type === 'html') addHtml(node, drafts);
      else if (node.type === 'heading') addHeading(node, drafts);
      else if (node.type !== 'definition') drafts.push(one(node));
    }
    return drafts;
  }

  function one(node: Nodes): Draft {
    switch (node.type) {
      case 'paragraph':
      case 'emphasis':
      case 'strong':
        return element(PLAIN_TAGS[node.type], {}, all(node.children));
      case 'delete':
        // GFM also strikes between single tildes, which in a wiki mean "about" or a range: "~5 m", "1~3".
        return source.text.startsWith('~~', startOf(node))
          ? element('del', {}, all(node.children))
          : standIn('tildes', '', ['~', ...all(node.children), '~']);
      case 'blockquote':
        return containerOf(node) ?? element('blockquote', {}, all(node.children));
      case 'thematicBreak':
        return element('hr');
      case 'break':
        return element('br');
      case 'inlineCode':
        return inlineCode(masks.restore(node.value).replaceAll('\n', ' '));
      case 'code': {
        const info = `${node.lang ?? ''} ${node.meta ?? ''}`;
        return codeBlock(masks.restore(node.value), info, extentOf(node), context);
      }
      case 'link':
      case 'linkReference':
        return pointed(element('a', {}, all(node.children)), 'href', node);
      case 'image':
      case 'imageReference':
        return webMedia(pointed(sizedImage(altText(node.alt ?? '')), 'src', node));
      case 'table':
        return table(node);
      case 'footnoteReference':
        return standIn('note', node.identifier, []);
      case 'footnoteDefinition':
        return { ...standIn('note body', node.identifier, all(node.children)), tag: 'div' };
      default:
        return '';
    }
  }

  function altText(text: string): string {
    const alt = masks.restore(text);
    // To Obsidian, a number alone is the width.
    return options.obsidian && /^\d{2,4}(?:x\d+)?$/.test(alt) ? `|${alt}` : alt;
  }

  function extentOf(node: Nodes): Span {
    return source.extent(startOf(node), endOf(node));
  }

  function pointed(
    owner: DraftElement,
    attribute: string,
    node: Link | Image | (Nodes & { identifier: string }),
  ): DraftElement {
    const written = 'identifier' in node ? definitions.get(node.identifier) : node;
    if (!written) return owner;
    const range = destinationRange(written, source.text);
    const span = range && source.span(...range);
    const place = { at: extentOf(node), syntax: 'markdown', ...(span && { span }) } as const;
    setAddress(owner, attribute, masks.restore(written.url), place, context);
    if (written.title) owner.attributes.title = masks.restore(written.title);
    if (written.title && written !== node) owner.titleAt = extentOf(written)[0];
    return owner;
  }

  function typed(node: Nodes): string {
    return source.text.slice(startOf(node), endOf(node));
  }

  /** The block that a heading was rewritten from, which has the heading's words as its title. */
  function blockOf(heading: Nodes | undefined, body?: readonly Nodes[]): DraftElement | undefined {
    if (heading?.type !== 'heading' || heading.children[0]?.type !== 'text') return undefined;
    const block = masks.blockOpening(heading.children[0].value);
    if (!block || block.hasBody !== (body !== undefined)) return undefined;
    // A heading drops the `#` that ends it, and a title does not.
    const value = /[ \t]#+(?=[ \t]*$)/.exec(typed(heading))?.[0] ?? '';
    return block.build(
      all([{ type: 'text', value: block.rest }, ...heading.children.slice(1), { type: 'text', value }]),
      all(body ?? []),
    );
  }

  /** The block whose opening made this quote or list item. One that merely starts with a fence is itself. */
  function containerOf({ children: [first, ...body] }: Blockquote | ListItem): DraftElement | undefined {
    return blockOf(first, body);
  }

  function addHeading(node: Heading, drafts: Draft[]): void {
    const block = blockOf(node);
    // Python-Markdown underlines only a paragraph of one line.
    const [, underline] = (options.pythonMarkdown && /\n.*\n[ \t>]*([-=]+)[ \t]*$/.exec(typed(node))) || [];
    if (block) drafts.push(block);
    else if (!underline)
      drafts.push({ ...element(`h${node.depth}`, {}, all(node.children)), at: extentOf(node) });
    else if (underline.startsWith('---')) drafts.push(element('p', {}, all(node.children)), element('hr'));
    else drafts.push(element('p', {}, all([...node.children, { type: 'text', value: `\n${underline}` }])));
  }

  /** MkDocs finds fences of code before it looks for raw HTML. */
  function addHtml(node: Html, drafts: Draft[]): void {
    const { value } = node;
    let from = 0;
    const addRaw = (to: number): number =>
      drafts.push(standIn('html', value.slice(from, to), [], [startOf(node) + from, endOf(node)]));
    for (const fence of options.pythonMarkdown ? value.matchAll(FENCED) : []) {
      const { 0: found, 1: lead = '', 3: info = '', 4: lines = '', index } = fence;
      const code = lines
        .split('\n')
        .slice(0, -1)
        .map((line) => (line.startsWith(lead) ? line.slice(lead.length) : line));
      addRaw(index);
      drafts.push(codeBlock(masks.restore(code.join('\n')), info, extentOf(node), context));
      from = index + found.length;
    }
    addRaw(value.length);
  }

  function addList(node: List, drafts: Draft[]): void {
    const loose = node.spread || node.children.some((item) => item.spread);
    let list: DraftElement | undefined;
    for (const item of node.children) {
      const block = containerOf(item);
      if (block) {
        drafts.push(block);
        list = undefined;
        continue;
      }
      if (!list) {
        const start = item === node.children[0] ? (node.start ?? 1) : Number.parseInt(typed(item), 10) || 1;
        list = element(node.ordered ? 'ol' : 'ul', start === 1 ? {} : { start: String(start) });
        drafts.push(list);
      }
      list.children.push(listItem(item, loose));
    }
  }

  function listItem({ checked, children }: ListItem, loose: boolean): DraftElement {
    const body = all(children);
    markTask(body, checked ?? undefined, options.obsidian);
    return element('li', {}, loose ? body : unwrapParagraphs(body));
  }

  function table(node: Table): DraftElement {
    const columns = node.align ?? [];
    tableCells += columns.length * node.children.length;
    if (tableCells > LIMITS.tableCells)
      throw pastLimit('This page', LIMITS.tableCells, 'table cells', extentOf(node));
    const rows = node.children.map(({ children }, row) => {
      const cells = columns.map((align, column) =>
        element(row === 0 ? 'th' : 'td', align ? { align } : {}, all(children[column]?.children ?? [])),
      );
      return element('tr', {}, cells);
    });
    const head = element('thead', {}, rows.splice(0, 1));
    return element('table', {}, rows.length > 0 ? [head, element('tbody', {}, rows)] : [head]);
  }

  return element('div', {}, all(root.children));
}

/** The offset of the `]` that closes the text of a link or an image, or the label of a definition. */
function labelEnd(node: Link | Image | Definition, text: string): number {
  const last = node.type === 'link' ? node.children.at(-1) : undefined;
  if (last) return text.indexOf(']', endOf(last));
  let depth = 0;
  for (let at = startOf(node); at < endOf(node); at++) {
    if (text[at] === '\\') at++;
    else if (text[at] === '[') depth++;
    else if (text[at] === ']' && --depth <= 0 && /[(:]/.test(text[at + 1] ?? '')) return at;
  }
  return -1;
}

const LEAD = /[ \t]*(?:\n[ \t>]*)?/y;
const BRACKETED = /<(?:\\.|[^\\>\n])*>/y;

/** Where the destination stands in `text`, with its angle brackets. An autolink has none. */
function destinationRange(node: Link | Image | Definition, text: string): [number, number] | undefined {
  const close = /[[!]/.test(text[startOf(node)] ?? '') ? labelEnd(node, text) : -1;
  if (close < 0) return undefined;
  LEAD.lastIndex = close + 2;
  LEAD.test(text);
  const start = LEAD.lastIndex;
  BRACKETED.lastIndex = start;
  if (BRACKETED.test(text)) return [start, BRACKETED.lastIndex];
  let end = start;
  for (let depth = 0; end < endOf(node) && text.charCodeAt(end) > 32; end++) {
    if (text[end] === '\\') end++;
    else if (text[end] === '(') depth++;
    else if (text[end] === ')' && --depth < 0) break;
  }
  return end > start ? [start, Math.min(end, endOf(node))] : undefined;
}
