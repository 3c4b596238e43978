import type { TreeElement, TreeNode } from '@waylore/runtime';
import { type Reporter, reporterAt } from '../../diagnostics/diagnostic.ts';
import type { Placeholder } from '../../markdown/page.ts';
import type { Project } from '../../project/project.ts';
import type { PageValues, ValueContext } from '../../wiki/publish/values.ts';
import { isRecord } from '../../yaml/node.ts';
import type { Structure } from '../structure.ts';
import { infobox, type Labeller, labeller, rowInfobox, rowsOf, table } from './blocks.ts';
import { lookUp, show } from './tables.ts';
import {
  dataAt,
  fixValues,
  inlineNode,
  isPlain,
  parseReference,
  splitValues,
  type Values,
} from './values.ts';

/** What a value of a page is filled from, and where its faults go. */
interface Filling {
  readonly values: Values;
  readonly label: Labeller;
  readonly at: Reporter;
}

export function pageValues(project: Project, { tables, strings }: Structure): PageValues {
  const values = { project, tables };
  const filling = ({ place, locale, report }: ValueContext): Filling => ({
    values,
    label: labeller(strings.get(locale)),
    at: reporterAt(place, report),
  });
  return {
    placeholder: (placeholder, context) => placeholderNodes(placeholder, filling(context)),
    infobox: (value, context) => infoboxNode(value, filling(context)),
    text: (text, context) => fixValues(text, values, filling(context).at),
  };
}

function placeholderNodes(placeholder: Placeholder, { values, label, at }: Filling): TreeNode[] {
  const reference = parseReference(placeholder.text);
  const result =
    placeholder.block && reference.kind === 'data' ? lookUp(reference.name, values.tables) : undefined;
  if (!result?.found || isPlain(result.value)) return [inlineNode(reference, values, at)];
  const rows = rowsOf(result.value);
  return [
    rows ? table(rows, reference.option, label, at) : rowInfobox(result.value, reference.option, label, at),
  ];
}

function infoboxNode(value: unknown, { values, label, at }: Filling): TreeElement | undefined {
  if (value === null || value === undefined) return undefined;
  if (isRecord(value)) {
    const content = (text: unknown): TreeNode[] =>
      splitValues(show(text), (reference) => inlineNode(reference, values, at)).filter((node) => node !== '');
    return infobox(Object.entries(value).map(([key, text]) => [label(key), content(text)]));
  }
  if (typeof value === 'string') {
    const { name, option } = parseReference(
      value.replace(/^(?:\{\{\s*)?(?:data\.)?/, 'data.').replace(/\}\}$/, ''),
    );
    const row = dataAt(name, values, at);
    if (row === undefined) return undefined;
    if (isRecord(row)) return rowInfobox(row, option, label, at);
  }
  const message = '"infobox" must be a mapping, or the path of one row of a data table.';
  at.error('invalid-infobox', message, 'For example: infobox: data.items.lantern');
  return undefined;
}
