import type { Nodes } from 'mdast';
import type { ParseContext } from '../context.ts';
import type { Span } from '../page.ts';
import { endOf, type ParsedText, startOf } from '../parser/mdast.ts';
import { blank, FENCED, proseOf } from '../parser/prose.ts';

/** Each is narrow enough to leave `2**8`, `f***` and `a[i](x)` alone. */
const MARKS = [
  [
    'bold text',
    /\*\*(?<![*\w/]\*\*)(?:[\p{L}\p{N}]| [^*\n]{1,200}\*\*)|\*\*(?<=[\p{L}\p{N}][.:!?)]?\*\*)(?![*\w])/u,
  ],
  [
    'emphasis',
    /\*(?<![*\w/]\*)\p{L}[^*\n]{0,200}\*(?<![\s/]\*)(?![*\w])|__(?<!\w__)\p{L}[^_\n]{0,200}__(?!\w)/u,
  ],
  ['code', /`(?<!``)[^`\n]{1,200}`(?!`)/],
  ['an image', /!\[[^\]\n]{0,300}\]\(/],
  ['a link', /\[(?<![\w!\]\\]\[)[^\]\n]{1,300}\]\([^)\n]*[./#]/],
  ['a heading', /#(?<=^[ \t]*#)#{1,5} \S/m],
  ['a table', /\|[ :]*-{3,}[ :]*(?:\||$)|-{3}[ :]*\|/m],
  ['a block of code', /`(?<=^[ \t]*`)``/m],
  ['an admonition or a tab', /(?:!!!|\?\?\?\+?|===)(?<=^[ \t]*.{3,4}) (?:(?:[a-z]+ ){0,3}"|(?<=! )[a-z]+$)/m],
] as const;

const SIGN = /[*`]|__|\]\(|## |-{3}|!!! |[?=+] [a-z ]{0,30}"/;
const RAW_CODE = /<(code|kbd|samp|pre)\b[^<>]*>[^<]*/gi;

export function reportMarks(kind: string, at: Span | undefined, context: ParseContext, hint: string): void {
  context.warn('marks-shown', at, `The marks of ${kind} are not read here, and are shown as typed.`, hint);
}

/** Reports Markdown that reaches the reader as text: outside code, and with no backslash before it. */
export function reportStrayMarks(parsed: ParsedText, context: ParseContext): void {
  const suspects: Nodes[] = [];
  for (const parent of parsed.nodes) {
    if (!('children' in parent)) continue;
    for (const node of parent.children)
      if ((node.type === 'text' || node.type === 'html') && SIGN.test(node.value)) suspects.push(node);
  }
  if (suspects.length === 0) return;

  const { source } = parsed;
  const fences = context.options.pythonMarkdown ? source.text.matchAll(FENCED) : [];
  const code = Array.from([...source.text.matchAll(RAW_CODE), ...fences], ({ 0: found, index }) => ({
    start: index,
    end: index + found.length,
  }));
  const prose = blank(proseOf(parsed, true), code);
  for (const node of suspects) {
    const text = prose.slice(startOf(node), endOf(node));
    const hint =
      node.type === 'html'
        ? 'This is raw HTML. Give the element the attribute "markdown".'
        : 'Look for a missing mark, space or blank line. A backslash before a mark keeps it as text.';
    for (const [kind, pattern] of MARKS) {
      const match = pattern.exec(text);
      const start = startOf(node) + (match?.index ?? 0);
      if (match) reportMarks(kind, source.extent(start, start + match[0].length), context, hint);
    }
  }
}
