import { hash } from 'node:crypto';
import type { TreeElement } from '@waylore/runtime';
import { renderMermaidSVG } from 'beautiful-mermaid';
import { mapTree } from '../tree.ts';
import { readDiagram } from './diagrams.ts';
import { readDrawing } from './drawing.ts';
import { restoreClosers } from './flowchart.ts';

/** The renderer's colours, which it sets in a `style` element, as those that the stylesheet has. */
const COLORS: Readonly<Record<string, string>> = {
  bg: 'surface',
  '_group-fill': 'surface',
  '_node-fill': 'raised',
  '_group-hdr': 'raised',
  '_key-badge': 'border',
  '_inner-stroke': 'border',
  fg: 'text',
  _text: 'text',
  _arrow: 'accent',
};

const SERIES = ['blue', 'amber', 'green', 'violet', 'red', 'teal'];

function paint(markup: string): string {
  return markup
    .replace(/<style>[\s\S]*?<\/style>/g, '')
    .replace(/var\(--([\w-]+)\)/g, (_, name) => `var(--_${COLORS[name] ?? 'muted'})`)
    .replace(/ class="xychart-(bar|line|dot|legend-line) xychart-color-(\d+)"/g, (_, part, series) => {
      const color = `var(--_${SERIES[series % SERIES.length]})`;
      return part.endsWith('line') ? ` fill="none" stroke="${color}" stroke-width="2.5"` : ` fill="${color}"`;
    })
    .replace(/ class="xychart-(?:label|axis-title|title)"/g, ' fill="var(--_text)"')
    .replace(/ (?:x|y|x1|y1|x2|y2|dy|d|points|width|height|viewBox)="[^"]*"/g, (place) =>
      place.replace(/(\.\d\d)\d+/g, '$1'),
    );
}

/** A Mermaid diagram as SVG, or undefined if it cannot be drawn. */
export function drawDiagram(code: string): TreeElement | undefined {
  const diagram = readDiagram(code);
  if (!('text' in diagram)) return undefined;
  try {
    const markup = restoreClosers(renderMermaidSVG(diagram.text, { transparent: true, padding: 8 }));
    // The prefix keeps the IDs of one diagram's arrowheads apart from another's.
    const prefix = `d${hash('sha256', code).slice(0, 6)}-`;
    const svg = readDrawing(paint(markup).replace(/(?<= id="|url\(#)(?=[\w-]+[")])/g, prefix));
    if (!svg) return undefined;
    const [tag, { style: _, ...attributes }, ...shapes] = svg;
    const drawn = mapTree(shapes, ([name, { class: kind, ...kept }, ...children]) =>
      /xychart-(?:grid|line-shadow)/.test(kind ?? '') ? [] : [[name, kept, ...children]],
    );
    return [tag, attributes, ...drawn];
  } catch {
    return undefined;
  }
}
