/// <reference path="./css-text.d.ts" />
// A game's bundler then puts the runtime in the elements' chunk, and one file compresses better than two.
import '@waylore/runtime';
import { CoachLine } from './coach-line/coach-line.ts';
import { ContentHealth } from './content-health/content-health.ts';
import { EncounterLab } from './encounter-lab/encounter-lab.ts';
import { EncounterPanel } from './encounter-panel/encounter-panel.ts';
import { HelpMode } from './help-mode/help-mode.ts';
import { define } from './hud/define.ts';
import { listenToKeyboard } from './input/keyboard.ts';
import { JournalList } from './journal-list/journal-list.ts';
import { NoticeToasts } from './notice-toasts/notice-toasts.ts';
import { SaveNotice } from './save-notice/save-notice.ts';
import { UiSpotlight } from './ui-spotlight/ui-spotlight.ts';
import { WikiPanel } from './wiki-panel/wiki-panel.ts';
import { WikiProse } from './wiki-prose/wiki-prose.ts';

export type { FindUses, Use } from './encounter-lab/uses.ts';
export type { HelpPoint } from './help-mode/picking.ts';
export { type ProvideOptions, provideRuntime } from './hud/provide.ts';
export type { UiStrings } from './hud/strings.ts';
export type { Rectangle } from './ui-spotlight/ui-spotlight.ts';
export { drawTree } from './wiki-prose/wiki-prose.ts';
export {
  CoachLine,
  ContentHealth,
  EncounterLab,
  EncounterPanel,
  HelpMode,
  JournalList,
  NoticeToasts,
  SaveNotice,
  UiSpotlight,
  WikiPanel,
  WikiProse,
};

declare global {
  interface HTMLElementTagNameMap {
    'wiki-panel': WikiPanel;
    'wiki-prose': WikiProse;
    'encounter-panel': EncounterPanel;
    'journal-list': JournalList;
    'help-mode': HelpMode;
    'notice-toasts': NoticeToasts;
    'ui-spotlight': UiSpotlight;
    'content-health': ContentHealth;
    'encounter-lab': EncounterLab;
    'coach-line': CoachLine;
    'save-notice': SaveNotice;
  }

  interface GlobalEventHandlersEventMap {
    'waylore-open': Event;
    'waylore-close': Event;
    'waylore-toggle': Event;
    'waylore-select': Event;
  }
}

if (typeof window !== 'undefined') {
  listenToKeyboard();
  define('wiki-panel', WikiPanel);
  define('wiki-prose', WikiProse);
  define('encounter-panel', EncounterPanel);
  define('journal-list', JournalList);
  define('help-mode', HelpMode);
  define('notice-toasts', NoticeToasts);
  define('ui-spotlight', UiSpotlight);
  define('content-health', ContentHealth);
  define('encounter-lab', EncounterLab);
  define('coach-line', CoachLine);
  define('save-notice', SaveNotice);
}
