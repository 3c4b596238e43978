import { abbreviations } from './abbreviations.ts';
import { admonitions } from './admonitions.ts';
import { attributeLists } from './attribute-lists.ts';
import { blockIds } from './block-ids.ts';
import { callouts } from './callouts.ts';
import { contentsMarker } from './contents-marker.ts';
import { definitionLists } from './definition-lists.ts';
import { emoji } from './emoji.ts';
import { fencedBlocks } from './fenced-blocks.ts';
import { inlineNotes } from './footnotes.ts';
import { hashtags } from './hashtags.ts';
import { keys } from './keys.ts';
import { leniencies } from './leniencies.ts';
import { markdownInHtml } from './markdown-in-html.ts';
import { marks } from './marks.ts';
import { math } from './math.ts';
import { placeholders } from './placeholders.ts';
import { pythonHabits } from './python-habits.ts';
import { smartSymbols } from './smart-symbols.ts';
import type { Syntax } from './syntax.ts';
import { tabs } from './tabs.ts';
import { unsupported } from './unsupported.ts';
import { wikilinks } from './wikilinks.ts';

/** Text that one syntax takes is hidden from those after it, and transforms run in this order too. */
export const SYNTAXES: readonly Syntax[] = [
  admonitions,
  callouts,
  fencedBlocks,
  markdownInHtml,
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
