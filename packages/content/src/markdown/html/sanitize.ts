import { type DefaultTreeAdapterTypes as Dom, defaultTreeAdapter, parse, type Token } from 'parse5';
import { isExternal, schemeOf, setAddress, type Written } from '../address.ts';
import type { ParseContext } from '../context.ts';
import { type Draft, type DraftElement, element, unwrapParagraphs } from '../draft.ts';
import { LIMITS, tooDeep } from '../limits.ts';
import type { Span } from '../page.ts';
import { words } from '../tree.ts';
import {
  DROPPED_WHOLE,
  FRAME_ATTRIBUTES,
  HTML_TAGS,
  type Language,
  MATH_TAGS,
  SVG_TAGS,
  setAttribute,
} from './allowed.ts';

/** Put before markup, so that it is read as the content of a page. Offsets in the result count it. */
export const PREAMBLE = '<!doctype html><body>';

/** The nodes of `html`, which starts with `PREAMBLE`, as a browser would read them. */
export function parseHtml(html: string, originOf?: (element: Dom.Element) => Span): Dom.ChildNode[] {
  let depth = 0;
  const treeAdapter: typeof defaultTreeAdapter = {
    ...defaultTreeAdapter,
    onItemPush(item) {
      if (++depth > 2 * LIMITS.nesting) throw tooDeep(originOf?.(item));
    },
    onItemPop() {
      depth--;
    },
  };
  const document = parse(html, { treeAdapter, sourceCodeLocationInfo: originOf !== undefined });
  const root = document.childNodes.find(defaultTreeAdapter.isElementNode);
  return root?.childNodes.findLast(defaultTreeAdapter.isElementNode)?.childNodes ?? [];
}

const TAGS = { html: HTML_TAGS, svg: SVG_TAGS, math: MATH_TAGS } as const;
const ADDRESSES = words('a.href img.src video.src video.poster audio.src source.src track.src');
/** Elements in which `markdown` means inline Markdown, with no paragraphs. */
const INLINE_CONTENT = words('address dd dt h1 h2 h3 h4 h5 h6 li p summary td th');

/** Tells where an element's markup, and the value of one of its attributes, stand in the file. */
export type LocateMarkup = (node: Dom.Element, attribute?: string) => Written;

export function languageOf({ namespaceURI }: Dom.Element): Language {
  if (namespaceURI.endsWith('/svg')) return 'svg';
  return namespaceURI.endsWith('/MathML') ? 'math' : 'html';
}

function attributeOf(node: Dom.Element, wanted: string): string | undefined {
  return node.attrs.find(({ name }) => name === wanted)?.value;
}

function isInMarkdown(node: Dom.ParentNode | null): boolean {
  if (!node || !('tagName' in node)) return false;
  return attributeOf(node, 'markdown') !== undefined || isInMarkdown(node.parentNode);
}

function isAllowed(node: Dom.Element): boolean {
  const language = languageOf(node);
  if (!TAGS[language].has(node.tagName)) return false;
  // HTML inside a drawing or a formula is where parsers disagree about what text is markup.
  const parent = node.parentNode;
  if (parent && 'tagName' in parent && languageOf(parent) !== 'html' && languageOf(parent) !== language)
    return false;
  if (node.tagName === 'iframe') return /^https:\/\//i.test(attributeOf(node, 'src') ?? '');
  return node.tagName !== 'input' || attributeOf(node, 'type') === 'checkbox';
}

/** Keeps what is harmless of an element that an author wrote, and reports the rest. */
export function sanitize(
  node: Dom.Element,
  content: () => Draft[],
  locate: LocateMarkup,
  context: ParseContext,
): Draft[] {
  const tag = node.tagName;
  const language = languageOf(node);
  const drop = (subject: string): void =>
    context.warn('html-dropped', locate(node).at, `${subject} was left out.`);
  if (!isAllowed(node)) {
    drop(`The element <${tag}>`);
    return DROPPED_WHOLE.has(tag) || language !== 'html' ? [] : content();
  }

  const kept = element(tag);
  for (const attribute of node.attrs) {
    if (tag === 'iframe' && attribute.name === 'src') kept.attributes.src = attribute.value;
    else if (language === 'html' && ADDRESSES.has(`${tag}.${attribute.name}`)) {
      setAddress(kept, attribute.name, attribute.value, locate(node, attribute.name), context);
    } else if (attribute.name === 'srcset' && (tag === 'source' || tag === 'img')) {
      setSources(kept, attribute, locate(node, attribute.name), context);
    } else setAttribute(kept, attribute.name, attribute.value, drop, language);
  }
  // A raw H1 can be the page's title. Others stay out of the contents, as in Zensical, unless they are in Markdown.
  if (tag === 'h1' || (/^h[2-6]$/.test(tag) && isInMarkdown(node))) kept.at = locate(node).at;
  if (tag === 'input') kept.attributes.disabled = '';
  if (tag === 'iframe') {
    kept.attributes = { title: 'Embedded page', ...kept.attributes, ...FRAME_ATTRIBUTES };
    return [kept];
  }

  const markdown = attributeOf(node, 'markdown');
  const inline =
    markdown === 'span' || (markdown !== undefined && markdown !== 'block' && INLINE_CONTENT.has(tag));
  kept.children = inline ? unwrapParagraphs(content()) : content();
  return [kept];
}

/** A `srcset` of web addresses stays whole. Of one that names files of the wiki, the first is kept. */
function setSources(
  owner: DraftElement,
  { value }: Token.Attribute,
  written: Written,
  context: ParseContext,
): void {
  const urls = value.split(',').map((candidate) => candidate.trim().split(/\s/, 1)[0] ?? '');
  if (urls.every((url) => isExternal(url) && /^https?$/.test(schemeOf(url) ?? 'https'))) {
    owner.attributes.srcset = value;
    return;
  }
  const [first = ''] = urls;
  const start = written.span && written.span[0] + value.indexOf(first);
  const span = start === undefined ? {} : { span: [start, start + first.length] as const };
  setAddress(owner, 'srcset', first, { ...written, ...span }, context);
}
