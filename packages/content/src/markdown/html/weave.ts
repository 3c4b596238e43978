import type { DefaultTreeAdapterTypes as Dom } from 'parse5';
import type { MappedText } from '../../diagnostics/mapped-text.ts';
import { lastAtMost } from '../../diagnostics/position.ts';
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
 * Raw HTML may open in one place and close in another, so it is read together with the elements around
 * it. Those are printed bare and recognised afterwards by their offsets, which no author can forge.
 */
class Weaver {
  readonly #source: MappedText;
  readonly #context: ParseContext;
  readonly #closed: ReadonlySet<string>;
  readonly #holdsHtml = new Set<DraftElement>();
  readonly #ours = new Map<number, DraftElement>();
  /** Where each piece of raw HTML starts in `#html`. */
  readonly #starts: number[] = [];
  readonly #pieces: DraftElement[] = [];
  readonly #lines = new Map<DraftElement, AlignedLines>();
  #html = PREAMBLE;

  constructor(source: MappedText, context: ParseContext) {
    this.#source = source;
    this.#context = context;
    this.#closed = new Set(source.text.match(/(?<=<\/)[\w-]+/g)?.map((tag) => tag.toLowerCase()));
  }

  weave(root: DraftElement): void {
    eachElement(root, (each) => {
      const holds = (child: Draft): boolean => isElement(child) && this.#holdsHtml.has(child);
      if (each.pending === 'html' || each.children.some(holds)) this.#holdsHtml.add(each);
    });
    this.#print(root.children);
    root.children = this.#read(parseHtml(this.#html, (node) => this.#locate(node).at));
  }

  #print(drafts: readonly Draft[]): void {
    for (const draft of drafts) {
      if (typeof draft === 'string') this.#html += escapeHtml(draft);
      else if (isPending(draft, 'html')) this.#printRaw(draft);
      else {
        this.#ours.set(this.#html.length, draft);
        this.#html += `<${draft.tag}>`;
        if (this.#holdsHtml.has(draft)) this.#print(draft.children);
        if (!VOID_TAGS.has(draft.tag)) this.#html += `</${draft.tag}>`;
      }
    }
  }

  #printRaw(piece: DraftElement): void {
    const raw = piece.value ?? '';
    this.#starts.push(this.#html.length);
    this.#pieces.push(piece);
    this.#html += raw.replace(BARE_TAG, (bracket, tag: string) =>
      this.#isParameter(tag.toLowerCase()) ? PARAMETER_START : bracket,
    );
  }

  /** `/invite <player>` is text: the tag is none that could be kept, and nothing closes it. */
  #isParameter(tag: string): boolean {
    return !this.#closed.has(tag) && (!HTML_TAGS.has(tag) || tag === 'iframe');
  }

  #read(nodes: readonly Dom.ChildNode[]): Draft[] {
    return nodes.flatMap((node): Draft[] => {
      if ('value' in node) return this.#text(node.value);
      if (!('tagName' in node)) return [];
      const ours = this.#ours.get(node.sourceCodeLocation?.startOffset ?? -1);
      const content = (): Draft[] => this.#read(node.childNodes);
      if (!ours) {
        // The parser makes an empty paragraph of a closing tag whose paragraph a block has ended.
        if (node.tagName === 'p' && !node.sourceCodeLocation) return [];
        node.tagName = this.#asTyped(node.tagName);
        node.attrs = node.attrs.map(({ name, value }) => ({
          name: this.#asTyped(name),
          value: this.#asTyped(value),
        }));
        return sanitize(node, content, (at, attribute) => this.#locate(at, attribute), this.#context);
      }
      if (languageOf(node) !== 'html') return [];
      if (!this.#holdsHtml.has(ours)) return [ours];
      const children = content();
      if (ours.tag === 'p' && children.length === 0) return [];
      return [{ ...ours, attributes: { ...ours.attributes }, children }];
    });
  }

  #asTyped(text: string): string {
    return this.#context.masks.restore(text).replaceAll(PARAMETER_START, '<');
  }

  #text(value: string): Draft[] {
    const drafts: Draft[] = [];
    for (const [index, part] of value.split(PARAMETER).entries()) {
      if (index % 2) drafts.push(standIn('parameter', '', [`<${part}`]));
      else this.#context.masks.expand(part, drafts);
    }
    return drafts;
  }

  /** The offset in the source of an offset in `#html`. A piece lacks the `>` and indents of its lines. */
  #inSource(offset: number): number {
    const index = Math.max(0, lastAtMost(this.#starts, offset));
    const piece = this.#pieces[index];
    if (!piece) return 0;
    const lines =
      this.#lines.get(piece) ?? alignLines(piece.value ?? '', this.#source.text, piece.at?.[0] ?? 0);
    this.#lines.set(piece, lines);
    const within = Math.max(0, offset - (this.#starts[index] ?? 0));
    return within + (lines.shifts[lastAtMost(lines.starts, within)] ?? 0);
  }

  #locate({ sourceCodeLocation }: Dom.Element, attribute?: string): Written {
    const { startOffset = 0, endOffset = 1 } = sourceCodeLocation?.startTag ?? sourceCodeLocation ?? {};
    const at = this.#source.extent(this.#inSource(startOffset), this.#inSource(endOffset - 1) + 1);
    const place = attribute === undefined ? undefined : sourceCodeLocation?.attrs?.[attribute];
    const lead = place && ATTRIBUTE_LEAD.exec(this.#html.slice(place.startOffset, place.endOffset));
    if (!place || !lead) return { at, syntax: 'html' };
    const start = this.#inSource(place.startOffset + lead[0].length);
    const end = this.#inSource(place.endOffset - (lead[1]?.length ?? 0) - 1) + 1;
    const span = this.#source.span(start, end);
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

/** Replaces the raw HTML in a draft with the elements that it makes, sanitised. */
export function weaveHtml(root: DraftElement, source: MappedText, context: ParseContext): void {
  new Weaver(source, context).weave(root);
}
