import type { TreeElement, TreeNode } from '@waylore/runtime';
import { attempt } from '../../files/files.ts';
import { childrenOf } from '../tree.ts';
import type { Run } from './highlight.ts';
import { drawIcon } from './icons.ts';

/** `# (1)!` stands for its whole comment, and `(1)` for itself. */
const ANNOTATION =
  /(?:(?:<!--|\{#|\/[*/]+|[#;%]+|--)[^\n(]{0,80})?\((\d{1,3})\)!(?:[ \t]*(?:\*\/|-->|#\}))?|\((\d{1,3})\)/g;
const ANNOTATION_COLOR = 'annotation';

function languageOfCode([, attributes]: TreeElement): string | undefined {
  return /^language-(\S+)/.exec(attributes.class ?? '')?.[1];
}

/** The code of an element that holds nothing else. Raw HTML may put markup in one, which is left alone. */
function codeIn(element: TreeElement): string | undefined {
  const [only, ...others] = childrenOf(element);
  return typeof only === 'string' && others.length === 0 ? only : undefined;
}

async function runsOf(element: TreeElement, code: string): Promise<Run[]> {
  const language = languageOfCode(element);
  return language ? (await import('./highlight.ts')).highlight(code, language) : [{ text: code }];
}

/** Makes a run of its own of each number, up to `count`, that a comment holds. */
function withAnnotations(run: Run, count: number): Run[] {
  const runs: Run[] = [];
  let from = 0;
  for (const { 0: found, 1: alone, 2: inside, index } of run.text.matchAll(ANNOTATION)) {
    const number = alone ?? inside ?? '';
    if (Number(number) > count || (run.color !== 'comment' && alone === undefined)) continue;
    runs.push({ ...run, text: run.text.slice(from, index) }, { text: number, color: ANNOTATION_COLOR });
    from = index + found.length;
  }
  return [...runs, { ...run, text: run.text.slice(from) }].filter(({ text }) => text);
}

function paint({ text, color }: Run): TreeNode {
  // The stylesheet shows the number, so that it is not copied with the code.
  if (color === ANNOTATION_COLOR)
    return ['span', { class: 'annotation', 'data-number': text, role: 'img', 'aria-label': text }];
  return color ? ['span', { class: `t-${color}` }, text] : text;
}

/** Each line keeps its line end, so that copied code is whole. */
function splitLines(runs: readonly Run[]): TreeNode[][] {
  const lines: TreeNode[][] = [[]];
  for (const run of runs) {
    for (const text of run.text.split(/(?<=\n)/)) {
      lines.at(-1)?.push(paint({ ...run, text }));
      if (text.endsWith('\n')) lines.push([]);
    }
  }
  return lines.filter((line) => line.length > 0);
}

/** Whether `ranges`, such as `2 4-6`, holds a line. */
function marking(ranges: string): (line: number) => boolean {
  const bounds = Array.from(ranges.matchAll(/(\d+)(?:-(\d+))?/g), ([, first, last]) => ({
    first: Number(first),
    last: Number(last ?? first),
  }));
  return (line) => bounds.some(({ first, last }) => first <= line && line <= last);
}

async function finishInlineCode(element: TreeElement): Promise<TreeElement> {
  const code = codeIn(element);
  return code === undefined ? element : ['code', element[1], ...(await runsOf(element, code)).map(paint)];
}

/** A block in colour, with its lines numbered or marked where it asks for that. */
async function finishCodeBlock(pre: TreeElement, element: TreeElement, code: string): Promise<TreeElement> {
  const {
    'data-marked': marked,
    'data-first-line': firstLine,
    'data-annotations': notes,
    ...attributes
  } = pre[1];
  const colored = await runsOf(element, code);
  const runs = notes ? colored.flatMap((run) => withAnnotations(run, Number(notes))) : colored;
  const isMarked = marking(marked ?? '');
  const content =
    marked || firstLine
      ? splitLines(runs).map((line, index): TreeNode => {
          const number = firstLine && { 'data-line': String(Number(firstLine) + index) };
          return [
            'span',
            { class: isMarked(index + 1) ? 'code-line marked' : 'code-line', ...number },
            ...line,
          ];
        })
      : runs.map(paint);
  return ['pre', attributes, ['code', element[1], ...content]];
}

/** For what may be wider than the page, so that the keyboard can scroll it. */
const SCROLLS = { tabindex: '0' };

async function finishPre(pre: TreeElement): Promise<TreeNode> {
  const [element, ...others] = childrenOf(pre);
  const code =
    typeof element === 'object' && element[0] === 'code' && others.length === 0 ? codeIn(element) : undefined;
  if (typeof element !== 'object' || code === undefined) return pre;
  const diagram = languageOfCode(element) === 'mermaid' && (await import('./mermaid.ts')).drawDiagram(code);
  if (diagram) return ['figure', { class: 'diagram' }, diagram];
  return finishCodeBlock(['pre', { ...pre[1], ...SCROLLS }], element, code);
}

/** TeX that cannot be read stays on the page, as code. */
async function finishMath(span: TreeElement): Promise<TreeNode> {
  const { 'data-math': display, ...attributes } = span[1];
  const tex = codeIn(span) ?? '';
  const [{ readFormula }, { readDrawing }] = await Promise.all([import('./tex.ts'), import('./drawing.ts')]);
  const block = display === 'block';
  const { markup = '' } = readFormula(tex, block);
  return [
    'span',
    { ...attributes, ...(block && SCROLLS) },
    attempt(() => readDrawing(markup)) ?? ['code', {}, tex],
  ];
}

async function finishIcon([, { 'data-icon': name = '', ...attributes }]: TreeElement): Promise<TreeNode> {
  const icon = await drawIcon(name);
  return icon ? ['span', attributes, icon] : `:${name}:`;
}

async function finishChildren(element: TreeElement, added = {}): Promise<TreeNode> {
  return [element[0], { ...element[1], ...added }, ...(await finishTree(childrenOf(element)))];
}

function finisherOf(element: TreeElement): ((element: TreeElement) => Promise<TreeNode>) | undefined {
  const [tag, attributes] = element;
  if (tag === 'pre') return finishPre;
  if (tag === 'table') return (table) => finishChildren(table, SCROLLS);
  if (tag === 'code') return languageOfCode(element) ? finishInlineCode : undefined;
  if (attributes['data-math']) return finishMath;
  return attributes['data-icon'] ? finishIcon : undefined;
}

function isUnfinished(node: TreeNode): boolean {
  return typeof node !== 'string' && (finisherOf(node) !== undefined || childrenOf(node).some(isUnfinished));
}

/**
 * Adds the looks that cost time and that no check needs: colours in code, icons, math and diagrams. Each
 * library loads when a page first needs it. References, placeholders and sections stay as they are.
 */
export async function finishTree(tree: readonly TreeNode[]): Promise<TreeNode[]> {
  const finished: TreeNode[] = [];
  for (const node of tree) {
    if (typeof node === 'string' || !isUnfinished(node)) finished.push(node);
    else finished.push(await (finisherOf(node) ?? finishChildren)(node));
  }
  return finished;
}
