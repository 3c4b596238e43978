import { type DefaultTreeAdapterTypes as Dom, parseFragment } from 'parse5';

/** A word, a sign or a picture, as a reader sees it. */
export interface Word {
  readonly text: string;
  /** What it stands in, such as `h2#tracks`, `strong` or `link /beasts/`, sorted. */
  readonly looks: readonly string[];
  /** All the text of the paragraph, cell or other block that holds it. */
  readonly block: { text: string };
}

/** Where an address leads, in a form that both sites share. */
export type Resolve = (address: string | undefined) => string;

const LOOKS: Readonly<Record<string, string>> = { b: 'strong', i: 'em', s: 'del' };
const KEPT = /^(?:strong|em|del|ins|mark|code|kbd)$/;
const BLOCK =
  /^(?:p|div|li|d[dt]|t[dh]|h\d|pre|label|summary|details|center|section|blockquote|fig.*|[oud]l|table|hr)$/;
/** Each site's own furniture: anchors of headings, line numbers, and the marks of footnotes. */
const FURNITURE = /\b(?:headerlink|linenos|footnote-(?:back)?ref|doc-(?:noteref|backlink))\b/;
const TOKEN = /[\p{L}\p{N}]+|[^\s\p{Default_Ignorable_Code_Point}]/gu;

function attributeOf(node: Dom.Element, wanted: string): string | undefined {
  return node.attrs.find(({ name }) => name === wanted)?.value;
}

function lookOf(node: Dom.Element, resolve: Resolve): string | undefined {
  const tag = LOOKS[node.tagName] ?? node.tagName;
  const [id, href, classes = ''] = ['id', 'href', 'class'].map((name) => attributeOf(node, name));
  if (/^h\d$/.test(tag)) return id ? `${tag}#${id}` : tag;
  if (tag === 'a' && (href !== undefined || classes.includes('wanted'))) return `link ${resolve(href)}`;
  return KEPT.test(tag) ? tag : undefined;
}

/** The one word for what is drawn, whose markup has nothing in common between the two sites. */
function pictureOf(node: Dom.Element, resolve: Resolve): string | undefined {
  const classes = attributeOf(node, 'class') ?? '';
  if (/\b(?:twemoji|emoji)\b/.test(classes)) return '<icon>';
  if (/\b(?:arithmatex|math)\b/.test(classes)) return '<formula>';
  if (/\b(?:mermaid|diagram|language-mermaid)\b/.test(classes)) return '<diagram>';
  if (node.tagName === 'span' && classes === 'wanted') return '<missing>';
  if (node.tagName !== 'img') return undefined;
  const layout = ['alt', 'width', 'align'].flatMap((name) => attributeOf(node, name) ?? []);
  return `<${['image', resolve(attributeOf(node, 'src')), ...layout].join(' ')}>`;
}

/** Each tab's label goes before its content. Both sites write all the labels first. */
function inReadingOrder(node: Dom.Element): Dom.ChildNode[] {
  const elementsIn = (parent: Dom.Element | undefined): Dom.Element[] =>
    parent?.childNodes.filter((child) => 'tagName' in child) ?? [];
  const classes = attributeOf(node, 'class') ?? '';
  if (!/^(?:tabs$|tabbed-set\b)/.test(classes)) return node.childNodes;
  const [bar, ...others] = elementsIn(node).filter(({ tagName }) => tagName !== 'input');
  const labels = elementsIn(bar);
  const panels = classes === 'tabs' ? others : [...elementsIn(others[0]), ...others.slice(1)];
  return panels.flatMap((panel, index) => [...labels.slice(index, index + 1), panel]);
}

/** The words of some HTML, as a browser would read it. */
export function wordsOf(html: string, resolve: Resolve): Word[] {
  const words: Word[] = [];
  let block = { text: '' };
  let run = { text: '', looks: [] as readonly string[] };

  function flush(): void {
    for (const text of run.text.match(TOKEN) ?? []) words.push({ text, looks: run.looks, block });
    run.text = '';
  }

  function endBlock(): void {
    flush();
    block = { text: '' };
  }

  function visit(node: Dom.ChildNode, looks: readonly string[]): void {
    if ('value' in node) {
      if (looks.join() !== run.looks.join()) flush();
      run = { text: run.text + node.value, looks };
      block.text += node.value;
    }
    if (!('tagName' in node) || /^(?:script|style)$/.test(node.tagName)) return;
    if (FURNITURE.test(`${attributeOf(node, 'class')} ${attributeOf(node, 'role')}`)) return;
    const picture = pictureOf(node, resolve);
    if (picture || node.tagName === 'br') flush();
    if (picture) {
      block.text += '\ufffc';
      words.push({ text: picture, looks, block });
      return;
    }
    const look = lookOf(node, resolve);
    const inner = look ? [...new Set([...looks, look])].sort() : looks;
    if (BLOCK.test(node.tagName)) endBlock();
    for (const child of inReadingOrder(node)) visit(child, inner);
    if (BLOCK.test(node.tagName)) endBlock();
  }

  for (const node of parseFragment(html).childNodes) visit(node, []);
  flush();
  return words;
}
