import type { TreeElement, TreeNode } from '@waylore/runtime';
import type { Position, Report } from '../../diagnostics/diagnostic.ts';
import type { Placeholder } from '../../markdown/page.ts';
import type { Project } from '../../project/project.ts';
import { isRecord } from '../../yaml/index.ts';
import { type Spot, spotAt } from '../spot.ts';
import type { Structure } from '../structure.ts';
import { infobox, type Labeller, labeller, rowInfobox, rowsOf, table } from './blocks.ts';
import { lookUp, show } from './lookup.ts';
import {
  dataAt,
  fixValues,
  inlineNode,
  isPlain,
  parseReference,
  splitValues,
  type Values,
} from './values.ts';

/** The page that a value stands in. */
export interface PageContext {
  readonly project: Project;
  readonly structure: Structure;
  readonly locale: string;
  readonly file: string;
  readonly report: Report;
}

function open(position: Position, context: PageContext): { values: Values; label: Labeller; spot: Spot } {
  const { project, structure, locale, file, report } = context;
  return {
    values: { project, tables: structure.tables },
    label: labeller(structure.strings.get(locale)),
    spot: spotAt({ ...position, file }, report),
  };
}

/** What stands in for `{{…}}`. In a paragraph of its own, many rows are a table and one is an infobox. */
export function placeholderNodes(placeholder: Placeholder, context: PageContext): TreeNode[] {
  const { values, label, spot } = open(placeholder, context);
  const reference = parseReference(placeholder.text);
  const result =
    placeholder.block && reference.kind === 'data' ? lookUp(reference.name, values.tables) : undefined;
  if (!result?.found || isPlain(result.value)) return [inlineNode(reference, values, spot)];
  const rows = rowsOf(result.value);
  return [
    rows
      ? table(rows, reference.option, label, spot)
      : rowInfobox(result.value, reference.option, label, spot),
  ];
}

/** The `infobox` of a page's frontmatter: a mapping of labels to text, or the path of a row. */
export function infoboxNode(
  value: unknown,
  position: Position,
  context: PageContext,
): TreeElement | undefined {
  const { values, label, spot } = open(position, context);
  if (value === null || value === undefined) return undefined;
  if (isRecord(value)) {
    const content = (text: unknown): TreeNode[] =>
      splitValues(show(text), (reference) => inlineNode(reference, values, spot)).filter(
        (node) => node !== '',
      );
    return infobox(Object.entries(value).map(([key, text]) => [label(key), content(text)]));
  }
  if (typeof value === 'string') {
    const { name, option } = parseReference(
      value.replace(/^(?:\{\{\s*)?(?:data\.)?/, 'data.').replace(/\}\}$/, ''),
    );
    const row = dataAt(name, values, spot);
    if (row === undefined) return undefined;
    if (isRecord(row)) return rowInfobox(row, option, label, spot);
  }
  const message = '"infobox" must be a mapping, or the path of one row of a data table.';
  spot.error('invalid-infobox', message, 'For example: infobox: data.items.lantern');
  return undefined;
}

/** A title or summary with its values filled in. Live ones show their defaults. */
export function fillText(text: string, position: Position, context: PageContext): string {
  const { values, spot } = open(position, context);
  return fixValues(text, values, spot);
}
