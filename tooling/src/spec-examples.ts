/**
 * Runs the examples of the CommonMark and GFM specifications through the page compiler.
 * Usage: node tooling/src/spec-examples.ts FOLDER [WIKI…], where FOLDER holds the examples as JSON.
 * Each page of each WIKI folder must be read alike by both parsers, and leave no syntax raw.
 */
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { unescape as percentDecode } from 'node:querystring';
import { isDeepStrictEqual } from 'node:util';
import { bothReadings } from '@waylore/content/both-readings';
import { mapTree, parsePage, printHtml, textOf } from '@waylore/content/markdown';
import type { TreeNode } from '@waylore/runtime';
import { type DefaultTreeAdapterTypes as Dom, parseFragment } from 'parse5';

interface Example {
  readonly example: number;
  readonly section: string;
  readonly markdown: string;
  readonly html: string;
}

const BARE_ADDRESS = 'GFM links a bare address, which CommonMark alone does not.';
const PARAMETER = 'An unknown tag that is never closed, such as <player>, is shown as text.';
const EMPTY_PARAGRAPH = 'A paragraph that stray closing tags leave empty is left out.';

/** Each example that is meant to differ, by specification and number. */
const EXCEPTIONS: Readonly<Record<string, string>> = {
  'commonmark 64': '"#hashtag" is an Obsidian tag, and gets a span.',
  'commonmark 148': EMPTY_PARAGRAPH,
  'commonmark 150': PARAMETER,
  'commonmark 201': PARAMETER,
  'commonmark 590': '"![[foo]]" is an Obsidian embed.',
  'commonmark 602': BARE_ADDRESS,
  'commonmark 606': BARE_ADDRESS,
  'commonmark 608': BARE_ADDRESS,
  'commonmark 611': BARE_ADDRESS,
  'commonmark 612': BARE_ADDRESS,
  'commonmark 613': PARAMETER,
  'commonmark 623': EMPTY_PARAGRAPH,
  'gfm 628': 'remark-gfm does not link a bare "ftp://" address.',
  'gfm 653': 'Tags that are never closed reopen inside the next block rather than around it.',
};

const BLOCK =
  /\s*(<\/?(?:p|h[1-6]|ul|ol|li|blockquote|pre|hr|br|div|table|thead|tbody|tr|th|td)\b[^>]*>)\s*/g;

function treeOf(node: Dom.ChildNode): TreeNode[] {
  if ('value' in node) return [node.value];
  if (!('tagName' in node)) return [];
  const attributes = Object.fromEntries(node.attrs.map(({ name, value }) => [name, value]));
  return [[node.tagName, attributes, ...node.childNodes.flatMap(treeOf)]];
}

/** An address as the compiler keeps it: decoded and, inside the wiki, without its query. */
function plainAddress(url: string): string {
  const external = /^(?:[a-z][a-z\d+.-]*:|\/\/)/i.test(url);
  const decoded = percentDecode(external ? url : url.replace(/^([^#?]*)\?[^#]*/, '$1').replace(/#$/, ''));
  return external ? decoded : decoded.replaceAll('\\', '/');
}

/** HTML without what the specifications leave open: the order of attributes, and space around blocks. */
function normalise(tree: readonly TreeNode[]): string {
  const sorted = mapTree(tree, ([tag, attributes, ...children]) => {
    const entries = Object.entries(attributes)
      .filter(([name]) => name !== 'aria-label' && (name !== 'id' || !/^h[1-6]$/.test(tag)))
      .map(([name, value]) => [name, name === 'href' || name === 'src' ? plainAddress(value) : value]);
    return [[tag, Object.fromEntries(entries.sort()), ...children]];
  });
  return printHtml(sorted).replace(BLOCK, '$1').trim();
}

async function compile(markdown: string): Promise<{ html: string; sanitised: boolean }> {
  // Below a title, an example's first lines are taken for neither frontmatter nor the page's title.
  const { tree, facts } = await parsePage(`# Example\n\n${markdown}`);
  const linked = mapTree(tree, ([tag, { 'data-ref': index, ...attributes }, ...children]) => {
    const reference = facts.references[Number(index)];
    if (!reference) return undefined;
    const url = encodeURIComponent(reference.path) + (reference.anchor ? `#${reference.anchor}` : '');
    return [[tag, { ...attributes, [tag === 'a' ? 'href' : 'src']: url }, ...children]];
  });
  return { html: normalise(linked), sanitised: facts.faults.some(({ code }) => code === 'html-dropped') };
}

type Outcome = 'same' | 'sanitised' | 'excepted' | 'failed';

async function runExample(name: string, { section, markdown, html }: Example): Promise<Outcome> {
  const expected = normalise(parseFragment(html.trimEnd()).childNodes.flatMap(treeOf));
  const actual = await compile(markdown);
  const reason = EXCEPTIONS[name];
  if (actual.html === expected && !reason) return 'same';
  if (actual.html !== expected && (reason || actual.sanitised)) {
    console.log(
      `${name} (${section}): ${reason ?? 'The sanitiser leaves part of it out, and reports that.'}`,
    );
    return reason ? 'excepted' : 'sanitised';
  }
  console.log(`${name} (${section}) FAILED`, { markdown, expected, actual: actual.html, reason });
  return 'failed';
}

const RAW_SYNTAX = /(?<!\S)(?:!!!|\?\?\?\+?) \w|=== "|\{:? ?[.#]\w|\[\[/;

async function runPage(file: string): Promise<Outcome> {
  const text = readFileSync(file, 'utf8');
  const { defined, served } = await bothReadings(text);
  const { tree } = await parsePage(text, { pythonMarkdown: true });
  const raw = RAW_SYNTAX.exec(textOf(mapTree(tree, ([tag]) => (tag === 'code' ? [] : undefined))));
  const alike = isDeepStrictEqual(defined, served);
  if (alike && !raw) return 'same';
  console.log(`${file} FAILED: ${raw ? `"${raw[0]}" is left raw` : 'the parsers disagree'}.`);
  return 'failed';
}

function filesIn(dir: string, extension: string): string[] {
  return readdirSync(dir, { recursive: true, encoding: 'utf8' }).filter((file) => file.endsWith(extension));
}

function tally(name: string, outcomes: readonly Outcome[]): void {
  const counts = [...new Set(outcomes)].map(
    (kind) => `${outcomes.filter((each) => each === kind).length} ${kind}`,
  );
  console.log(`${name}: ${counts.join(', ') || 'nothing found'}`);
  if (outcomes.length === 0 || outcomes.includes('failed')) process.exitCode = 1;
}

const [folder, ...wikis] = process.argv.slice(2);
if (!folder) {
  console.error('Usage: node tooling/src/spec-examples.ts FOLDER [WIKI…]');
  process.exit(2);
}

const outcomes: Outcome[] = [];
for (const file of filesIn(folder, '.json')) {
  const examples: Example[] = JSON.parse(readFileSync(join(folder, file), 'utf8'));
  for (const example of examples)
    outcomes.push(await runExample(`${file.split('-')[0]} ${example.example}`, example));
}
tally(folder, outcomes);

for (const wiki of wikis) {
  const pages: Outcome[] = [];
  for (const file of filesIn(wiki, '.md')) pages.push(await runPage(join(wiki, file)));
  tally(wiki, pages);
}
