import type { DefaultTreeAdapterTypes as Dom } from 'parse5';
import type { MappedText } from '../../diagnostics/mapped-text.ts';
import { lastAtMost } from '../../diagnostics/position.ts';
import { remembered } from '../../maps.ts';
import type { Written } from '../address.ts';
import type { ParseContext } from '../context.ts';
import { type Draft, type DraftElement, eachElement, isElement, isPending, standIn } from '../draft.ts';
import { escapeHtml, VOID_TAGS } from '../tree.ts';
import { HTML_TAGS } from './allowed.ts';
import { languageOf, PREAMBLE, parseHtml, sanitize } from './sanitize.ts';

const BARE_TAG = /<(?=([a-z][\w-]{0,40})(?: [\w |/-]{0,80})?>)/gi;
/** Stands for the `<` of a parameter while the HTML is read. */
const PARAMETER_START = '\x01';
const PARAMETER = new RegExp(`${PARAMETER_START}([^>]*>)`);
const ATTRIBUTE_LEAD = /^[^=]*=\s*(["']?)/;

/**
 * Replaces the raw HTML in a draft with the elements that it makes, sanitised.
 * Raw HTML may open in one place and close in another, so it is read together with the elements around
 * it. Those are printed bare and recognised afterwards by their offsets, which no author can forge.
 */
export function weaveHtml(root: DraftElement, source: MappedText, context: ParseContext): void {
  const holdsHtml = new Set<DraftElement>();
  const oursAt = new Map<number, DraftElement>();
  /** Where each piece of raw HTML starts in `html`. */
  const starts: number[] = [];
  const pieces: DraftElement[] = [];
  const alignments = new Map<DraftElement, AlignedLines>();
  let html = PREAMBLE;

  const closed = new Set(source.text.match(/(?<=<\/)[\w-]+/g)?.map((tag) => tag.toLowerCase()));

  eachElement(root, (each) => {
    const holds = (child: Draft): boolean => isElement(child) && holdsHtml.has(child);
    if (each.pending === 'html' || each.children.some(holds)) holdsHtml.add(each);
  });
  print(root.children);
  root.children = read(parseHtml(html, (node) => locate(node).at));

  function print(drafts: readonly Draft[]): void {
    for (const draft of drafts) {
      if (typeof draft === 'string') html += escapeHtml(draft);
      else if (isPending(draft, 'html')) printRaw(draft);
      else {
        oursAt.set(html.length, draft);
        html += `<${draft.tag}>`;
        if (holdsHtml.has(draft)) print(draft.children);
        if (!VOID_TAGS.has(draft.tag)) html += `</${draft.tag}>`;
      }
    }
  }

  function printRaw(piece: DraftElement): void {
    const raw = piece.value ?? '';
    starts.push(html.length);
    pieces.push(piece);
    html += raw.replace(BARE_TAG, (bracket, tag: string) =>
      isParameter(tag.toLowerCase()) ? PARAMETER_START : bracket,
    );
  }

  /** `/invite <player>` is text: the tag is none that could be kept, and nothing closes it. */
  function isParameter(tag: string): boolean {
    return !closed.has(tag) && (!HTML_TAGS.has(tag) || tag === 'iframe');
  }

  function read(nodes: readonly Dom.ChildNode[]): Draft[] {
    return nodes.flatMap((node): Draft[] => {
      if ('value' in node) return textDrafts(node.value);
      if (!('tagName' in node)) return [];
      const ours = oursAt.get(node.sourceCodeLocation?.startOffset ?? -1);
      const content = (): Draft[] => read(node.childNodes);
      if (!ours) {
        // The parser makes an empty paragraph of a closing tag whose paragraph a block has ended.
        if (node.tagName === 'p' && !node.sourceCodeLocation) return [];
        node.tagName = asTyped(node.tagName);
        node.attrs = node.attrs.map(({ name, value }) => ({
          name: asTyped(name),
          value: asTyped(value),
        }));
        return sanitize(node, content, (at, attribute) => locate(at, attribute), context);
      }
      if (languageOf(node) !== 'html') return [];
      if (!holdsHtml.has(ours)) return [ours];
      const children = content();
      if (ours.tag === 'p' && children.length === 0) return [];
      return [{ ...ours, attributes: { ...ours.attributes }, children }];
    });
  }

  function asTyped(text: string): string {
    return context.masks.restore(text).replaceAll(PARAMETER_START, '<');
  }

  function textDrafts(value: string): Draft[] {
    const drafts: Draft[] = [];
    for (const [index, part] of value.split(PARAMETER).entries()) {
      if (index % 2) drafts.push(standIn('parameter', '', [`<${part}`]));
      else context.masks.expand(part, drafts);
    }
    return drafts;
  }

  /** The offset in the source of an offset in `html`. A piece lacks the `>` and indents of its lines. */
  function inSource(offset: number): number {
    const index = Math.max(0, lastAtMost(starts, offset));
    const piece = pieces[index];
    if (!piece) return 0;
    const lines = remembered(alignments, piece, () =>
      alignLines(piece.value ?? '', source.text, piece.at?.[0] ?? 0),
    );
    const within = Math.max(0, offset - (starts[index] ?? 0));
    return within + (lines.shifts[lastAtMost(lines.starts, within)] ?? 0);
  }

  function locate({ sourceCodeLocation }: Dom.Element, attribute?: string): Written {
    const { startOffset = 0, endOffset = 1 } = sourceCodeLocation?.startTag ?? sourceCodeLocation ?? {};
    const at = source.extent(inSource(startOffset), inSource(endOffset - 1) + 1);
    const place = attribute === undefined ? undefined : sourceCodeLocation?.attrs?.[attribute];
    const lead = place && ATTRIBUTE_LEAD.exec(html.slice(place.startOffset, place.endOffset));
    if (!place || !lead) return { at, syntax: 'html' };
    const start = inSource(place.startOffset + lead[0].length);
    const end = inSource(place.endOffset - (lead[1]?.length ?? 0) - 1) + 1;
    const span = source.span(start, end);
    return { at, syntax: 'html', ...(span && { span }) };
  }
}

interface AlignedLines {
  /** Where each line starts in the piece. */
  readonly starts: number[];
  /** What to add to an offset on that line to get the offset in the text. */
  readonly shifts: number[];
}

/** Finds each line of a piece of raw HTML in the text that it was parsed from. */
function alignLines(piece: string, text: string, pieceAt: number): AlignedLines {
  const aligned: AlignedLines = { starts: [], shifts: [] };
  let start = 0;
  let from = pieceAt;
  for (const line of piece.split('\n')) {
    const content = line.trimStart();
    const found = Math.max(from, text.indexOf(content, from));
    aligned.starts.push(start);
    aligned.shifts.push(found - start - (line.length - content.length));
    start += line.length + 1;
    from = found + content.length;
  }
  return aligned;
}
