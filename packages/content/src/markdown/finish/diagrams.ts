import { grammarOf, undrawnLine } from './diagram-lines.ts';
import { readFlowchart } from './flowchart.ts';

const FLOWCHART = /^(?:graph|flowchart)$/;

/** Laying out a graph takes more than linear time. */
const MAX_PARTS = 600;
const MAX_EDGES = 300;
const MAX_SIZE = 50_000;

const SEQUENCE_BLOCK = /^[ \t]*(?:loop|alt|opt|par|critical|break|rect|box)\b/gm;
const SEQUENCE_END = /^[ \t]*end[ \t]*$/gm;
const NOTE_OR_MESSAGE = /^[ \t]*note\s|-[>)x]/im;
const LOOSE_ARROW = /^[ \t]*(?:-{1,2}>.*|[^:\n]*->>?[ \t]*(?::.*)?)$/m;

/** A diagram as the renderer takes it, or why it is shown as code. */
export type Diagram =
  { readonly text: string } | { readonly unsupported: string } | { readonly fault: string };

/** Mermaid's comments are written as Obsidian's are, and are as private. `%%{…}%%` holds settings. */
export function withoutDiagramComments(code: string): string {
  return code.replace(/^[ \t]*%%(?!\{).*\n?|[ \t]%%(?!\{)[^"\n]*$/gm, '');
}

/** The faults that show without the renderer, which takes too long to load for a check. */
function faultIn(body: string, kind: string): string | undefined {
  const count = (pattern: RegExp): number => body.match(pattern)?.length ?? 0;
  const loose = LOOSE_ARROW.exec(body)?.[0].trim();
  if (loose) return `the arrow in "${loose.slice(0, 60)}" has a loose end`;
  if (kind !== 'sequenceDiagram')
    return count(/\{[ \t]*$/gm) > count(/\}[ \t]*$/gm) ? 'a "{" is never closed' : undefined;
  if (/note/i.test(NOTE_OR_MESSAGE.exec(body)?.[0] ?? ''))
    return 'a note above the first message cannot be drawn';
  return count(SEQUENCE_BLOCK) === count(SEQUENCE_END) ? undefined : 'a block and its "end" do not pair up';
}

export function readDiagram(code: string): Diagram {
  if (code.length > MAX_SIZE) return { unsupported: `of more than ${MAX_SIZE} characters` };
  const body = code.replace(/^---\n[\s\S]*?\n---\n|^[ \t]*%%\{[^%]*(?:%(?!%)[^%]*)*%%/gm, '').trim();
  const kind = /^[\w-]*/.exec(body)?.[0] ?? '';
  const grammar = grammarOf(kind);
  if (!FLOWCHART.test(kind) && !grammar) return { unsupported: `of the kind "${kind}"` };
  if (!/[\n;]./s.test(body)) return { fault: 'it is empty' };
  if ((body.match(/[\n;&]|[-=.]>|---/g)?.length ?? 0) > MAX_PARTS)
    return { unsupported: `of more than ${MAX_PARTS} lines and arrows` };
  if (!grammar) {
    const chart = readFlowchart(body);
    return 'edges' in chart && chart.edges > MAX_EDGES
      ? { unsupported: `of more than ${MAX_EDGES} edges` }
      : chart;
  }
  const typed = body.replace(/;[ \t]*$/gm, '');
  const text = grammar.respell?.(typed) ?? typed;
  const fault = faultIn(text, kind);
  if (fault) return { fault };
  const line = undrawnLine(text, grammar);
  return line === undefined ? { text } : { fault: `the line "${line.slice(0, 60)}" cannot be drawn` };
}
