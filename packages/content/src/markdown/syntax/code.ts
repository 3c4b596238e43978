import { type DraftElement, element } from '../draft.ts';
import { whyNotDrawn } from '../finish/diagrams.ts';
import type { Reading } from '../reading.ts';
import { applyEntries, type Entry, readEntries } from './attribute-lists.ts';
import { formula } from './math.ts';

/** Zensical's `#!python print()`, highlighted inside a line. */
export function inlineCode(code: string): DraftElement {
  const [lead, language] = /^#!([a-z][\w+#-]*) +(?=\S)/.exec(code) ?? [];
  return lead
    ? element('code', { class: `language-${language}` }, [code.slice(lead.length)])
    : element('code', {}, [code]);
}

/** The language is the first word or, in `{ .yaml .no-copy }`, the first class. */
function readInfo(info: string): { language: string; entries: Entry[] } {
  const [word = ''] = /^(?![\w-]+=)[^\s{]+/.exec(info) ?? [];
  const { entries } = readEntries(info.slice(word.length));
  if (word || entries[0]?.[0] !== 'class') return { language: word, entries };
  return { language: entries[0][1] ?? '', entries: entries.slice(1) };
}

/** A fenced or indented block, with Zensical's `title=`, `hl_lines=` and `linenums=`. */
export function codeBlock(code: string, info: string, at: number, reading: Reading): DraftElement {
  const { language, entries } = readInfo(info.trim());
  if (language === 'math') return element('p', {}, [formula(code, true)]);
  const undrawn = language === 'mermaid' && whyNotDrawn(code);
  if (undrawn) {
    const message = `A Mermaid diagram ${undrawn} cannot be drawn, and is shown as code.`;
    reading.warn(
      'syntax-unsupported',
      at,
      message,
      'Flowcharts and state, sequence, class, ER and XY diagrams are drawn.',
    );
  }

  const { title, hl_lines: marked, linenums } = Object.fromEntries(entries);
  const firstLine = /^\d{1,9}/.exec(linenums ?? '')?.[0];
  const pre = element(
    'pre',
    { ...(marked && { 'data-marked': marked }), ...(firstLine && { 'data-first-line': firstLine }) },
    [element('code', language ? { class: `language-${language}` } : {}, code ? [`${code}\n`] : [])],
  );
  applyEntries(
    pre,
    entries.filter(([name]) => name === 'class' || name === 'id'),
    at,
    reading,
  );
  return title ? element('figure', { class: 'code' }, [element('figcaption', {}, [title]), pre]) : pre;
}
