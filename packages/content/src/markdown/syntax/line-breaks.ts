import { type Draft, type DraftElement, element, isLiteral, isPending } from '../draft.ts';

/** An inline tag that ends the line by itself, or a comment, which leaves no line to end. */
const ENDS_LINE = /^<(?:br\b|!--)/i;

function breaksIn(text: string, above: Draft | undefined, opensLine: boolean): Draft[] {
  const raw = isPending(above, 'html') ? (above.value ?? '') : '';
  const ended = text.startsWith('\n') && ENDS_LINE.test(raw) && (opensLine || !raw.startsWith('<!'));
  return text
    .split('\n')
    .flatMap((line, index) =>
      index === 0 ? [line] : ended && index === 1 ? ['\n', line] : [element('br'), line],
    );
}

/** Makes a line break of each line end in the text of a page. Raw HTML is not yet read, and keeps its own rules. */
export function breakLines(parent: DraftElement): void {
  if (isLiteral(parent)) return;
  parent.children = parent.children.flatMap((child, index, siblings) => {
    if (typeof child !== 'string') breakLines(child);
    if (typeof child !== 'string' || !child.includes('\n')) return [child];
    const before = siblings[index - 2];
    const opensLine = before === undefined || (typeof before === 'string' && before.endsWith('\n'));
    return breaksIn(child, siblings[index - 1], opensLine);
  });
}
