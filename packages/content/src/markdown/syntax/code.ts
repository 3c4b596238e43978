import { withoutComments } from '../../yaml/comments.ts';
import type { ParseContext } from '../context.ts';
import { type DraftElement, element } from '../draft.ts';
import { readDiagram, withoutDiagramComments } from '../finish/diagrams.ts';
import type { Span } from '../page.ts';
import { type Attribute, applyAttributes, readAttributeList } from './attributes.ts';
import { formula } from './math.ts';

/** Zensical's `#!python print()`, highlighted inside a line. */
export function inlineCode(code: string): DraftElement {
  const [lead, language] = /^#!([a-z][\w+#-]*) +(?=\S)/.exec(code) ?? [];
  return lead
    ? element('code', { class: `language-${language}` }, [code.slice(lead.length)])
    : element('code', {}, [code]);
}

/** The language is the first word or, in `{ .yaml .no-copy }`, the first class. */
function readInfo(info: string): { language: string; entries: Attribute[] } {
  const [word = ''] = /^(?![\w-]+=)[^\s{]+/.exec(info) ?? [];
  const { entries } = readAttributeList(info.slice(word.length));
  if (word || entries[0]?.[0] !== 'class') return { language: word, entries };
  return { language: entries[0][1] ?? '', entries: entries.slice(1) };
}

function diagramCode(typed: string, at: Span, context: ParseContext): string {
  const code = withoutDiagramComments(typed);
  const diagram = readDiagram(code);
  if ('fault' in diagram) {
    context.warn('diagram-unreadable', at, `This diagram is shown as code, since ${diagram.fault}.`);
  } else if ('unsupported' in diagram) {
    const message = `A Mermaid diagram ${diagram.unsupported} cannot be drawn, and is shown as code.`;
    const hint = 'Flowcharts and state, sequence, class, ER and XY diagrams are drawn.';
    context.warn('syntax-unsupported', at, message, hint);
  }
  return code;
}

/** A fenced or indented block, with Zensical's `title=`, `hl_lines=` and `linenums=`. */
export function codeBlock(typed: string, info: string, at: Span, context: ParseContext): DraftElement {
  const { language, entries } = readInfo(withoutComments(info).trim());
  if (language === 'math') return element('p', {}, [formula(typed, true, at, context)]);
  const code = language === 'mermaid' ? diagramCode(typed, at, context) : typed;

  // VitePress names a block of a group in brackets.
  const label = /^\S+ \[([^\]]+)\]\s*$/.exec(withoutComments(info))?.[1];
  const { title = label, hl_lines: marked, linenums } = Object.fromEntries(entries);
  const firstLine = /^\d{1,9}/.exec(linenums ?? '')?.[0];
  const pre = element(
    'pre',
    { ...(marked && { 'data-marked': marked }), ...(firstLine && { 'data-first-line': firstLine }) },
    [element('code', language ? { class: `language-${language}` } : {}, code ? [`${code}\n`] : [])],
  );
  const named = entries.filter(([name]) => name === 'class' || name === 'id');
  applyAttributes(pre, named, at, context);
  return title ? element('figure', { class: 'code' }, [element('figcaption', {}, [title]), pre]) : pre;
}
