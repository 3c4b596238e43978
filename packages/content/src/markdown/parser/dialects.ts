import type { MappedText, Rewrite } from '../../diagnostics/mapped-text.ts';
import { lastAtMost } from '../../diagnostics/position.ts';
import type { ParseContext } from '../context.ts';
import { attributeLists, blockIds } from '../syntax/attributes.ts';
import { parseUncommented } from '../syntax/comments.ts';
import { contentsMarker } from '../syntax/contents-marker.ts';
import { abbreviations } from '../syntax/explanations.ts';
import { fencedBlocks } from '../syntax/fenced-blocks.ts';
import { inlineNotes } from '../syntax/footnotes.ts';
import { emphasisJoiners, leniencies, pythonHabits } from '../syntax/leniencies.ts';
import { definitionLists } from '../syntax/lists.ts';
import { markdownInHtml, nestedHtml } from '../syntax/markdown-in-html.ts';
import { marks } from '../syntax/marks.ts';
import { math } from '../syntax/math.ts';
import { placeholders } from '../syntax/placeholders.ts';
import { emoji, keys, smartSymbols } from '../syntax/symbols.ts';
import type { BlockRewrite, Syntax } from '../syntax/syntax.ts';
import { admonitions, callouts, tabs } from '../syntax/titled-blocks.ts';
import { unsupported } from '../syntax/unsupported.ts';
import { hashtags, wikilinks } from '../syntax/wikilinks.ts';
import { holdsMask } from './masks.ts';
import { endOf, type ParsedText, parse, startOf } from './mdast.ts';
import { blank, isCode, proseOf } from './prose.ts';

/** Text that one syntax takes is hidden from those after it, and transforms run in this order too. */
const SYNTAXES: readonly Syntax[] = [
  admonitions,
  callouts,
  fencedBlocks,
  markdownInHtml,
  nestedHtml,
  leniencies,
  pythonHabits,
  contentsMarker,
  placeholders,
  wikilinks,
  math,
  unsupported,
  keys,
  inlineNotes,
  marks,
  definitionLists,
  attributeLists,
  blockIds,
  emoji,
  hashtags,
  smartSymbols,
  tabs,
  abbreviations,
];

/** Taking one rewrite back can put another into code. Real pages settle in two rounds. */
const MAX_ROUNDS = 6;

/** The rewrites that did not land in code or raw HTML, and whose blocks did open. */
function thatHold(
  rewrites: readonly BlockRewrite[],
  { source, nodes }: ParsedText,
  base: MappedText,
): BlockRewrite[] {
  const verbatim = nodes.filter((node) => isCode(node) || node.type === 'html');
  const starts = verbatim.map((node) => source.origin(startOf(node), base));
  const unopened = new Set(rewrites.filter(({ text }) => holdsMask(text)).map(({ start }) => start));
  for (const node of nodes) if (node.type === 'heading') unopened.delete(source.origin(startOf(node), base));
  return rewrites.filter(({ start, decidedAt = start, inHtml }) => {
    if (unopened.has(decidedAt)) return false;
    const node = verbatim[lastAtMost(starts, decidedAt)];
    if (!node || source.origin(endOf(node) - 1, base) < decidedAt) return true;
    return inHtml === true && node.type === 'html' && !/^\s*<(?:!--|pre|script|style)/i.test(node.value);
  });
}

async function parseBlocks(
  source: MappedText,
  context: ParseContext,
  used: Set<Syntax>,
): Promise<ParsedText> {
  let rewrites = SYNTAXES.flatMap((syntax) => {
    const found = syntax.blocks?.(source, context) ?? [];
    if (found.length > 0) used.add(syntax);
    return found;
  });
  for (let round = 1; ; round++) {
    const parsed = await parse(source.rewrite(rewrites));
    const kept = rewrites.length > 0 ? thatHold(rewrites, parsed, source) : rewrites;
    if (kept.length === rewrites.length || round === MAX_ROUNDS) return parsed;
    rewrites = kept;
  }
}

/** A link such as `[:smile: Home]` is its own label. Once part of it is masked, it needs that spelled out. */
function keepLabels({ nodes, source }: ParsedText, rewrites: readonly Rewrite[]): Rewrite[] {
  const starts = rewrites.map(({ start }) => start).sort((a, b) => a - b);
  return nodes.flatMap((node) => {
    if (node.type !== 'linkReference' || node.referenceType === 'full') return [];
    const end = endOf(node);
    if ((starts[lastAtMost(starts, end - 1)] ?? -1) < startOf(node)) return [];
    const start = node.referenceType === 'collapsed' ? end - 2 : end;
    return [{ start, end, text: source.text.slice(startOf(node), start) }];
  });
}

async function maskInline(parsed: ParsedText, context: ParseContext, used: Set<Syntax>): Promise<ParsedText> {
  const { source } = parsed;
  const rewrites: Rewrite[] = [];
  let text = proseOf(parsed);
  for (const syntax of SYNTAXES) {
    const found =
      syntax.inline?.(
        { text: syntax.inHtml && parsed.hasHtml ? proseOf(parsed, true) : text, source },
        context,
      ) ?? [];
    const tokens = Array.isArray(found) ? found : await found;
    if (tokens.length === 0) continue;
    used.add(syntax);
    text = blank(text, tokens);
    for (const { start, end, meaning } of tokens) {
      rewrites.push({ start, end, text: context.masks.add(source.text.slice(start, end), meaning) });
    }
  }
  const all = [...emphasisJoiners({ text, source }, context.isLenient), ...rewrites];
  return all.length === 0 ? parsed : parse(source.rewrite([...keepLabels(parsed, all), ...all]));
}

/** Finds the blocks of a page, without its comments. Inline syntax is left as text. */
export function parseStructure(
  source: MappedText,
  context: ParseContext,
  used = new Set<Syntax>(),
): Promise<ParsedText> {
  return parseUncommented(source, (text) => parseBlocks(text, context, used), context);
}

/**
 * Parses a page with the syntax of Obsidian and Zensical in it. Each step asks the CommonMark parser
 * what is code, and rewrites only the rest, so a page with no such syntax is parsed once, unchanged.
 */
export async function parseDialects(
  source: MappedText,
  context: ParseContext,
): Promise<{ parsed: ParsedText; used: Syntax[] }> {
  const used = new Set<Syntax>();
  const blocks = await parseStructure(source, context, used);
  const parsed = await maskInline(blocks, context, used);
  return { parsed, used: SYNTAXES.filter((syntax) => used.has(syntax)) };
}
