export type { Visit } from './articles/browser.ts';
export type * from './articles/format.ts';
export type { Article, ArticleLink, Shelf, Summary } from './articles/library.ts';
export { type Content, createContent, type LoadOptions, loadContent } from './bundle/content.ts';
export * from './bundle/format.ts';
export { createEvaluator, type Evaluator, type Scope } from './conditions/evaluate.ts';
export type * from './conditions/format.ts';
export type { Line, Speaker } from './conversations/lines.ts';
export type { Conversation } from './conversations/narrator.ts';
export type { Release } from './core/changes.ts';
export { type ErrorCode, WayloreError } from './core/error.ts';
export type { Host, HostCommand } from './core/host.ts';
export type { Encounters, Failure } from './encounters/encounters.ts';
export type { Explanation, Status } from './encounters/explain.ts';
export type * from './encounters/format.ts';
export type { TriggerPayload } from './encounters/listeners.ts';
export type { ActiveEncounter, ChoiceView } from './encounters/view.ts';
export { JOURNAL_CATEGORIES, type Journal, type NewEntry } from './journal/journal.ts';
export type { Notice } from './notices/notices.ts';
export type * from './objectives/format.ts';
export type { ObjectiveState, ObjectiveStepView, ObjectiveView } from './objectives/objectives.ts';
export { createRuntime, type Runtime, type RuntimeOptions, type Wiki } from './runtime.ts';
export type { Autosave } from './saves/autosave.ts';
export {
  type ChoiceRecord,
  type IdKind,
  type JournalEntry,
  type Replaced,
  SAVE_FORMAT,
  type Save,
} from './saves/format.ts';
export type { Part } from './saves/part.ts';
export type { RestoreReport } from './saves/report.ts';
export { localStorageStore, type Store } from './saves/store.ts';
export type * from './text/format.ts';
export type * from './tutorial/format.ts';
export type { StageView, StepView, Tutorial } from './tutorial/tutorial.ts';
export type * from './unlocks/format.ts';
export type { Completion } from './unlocks/unlocks.ts';
export type * from './vocabulary.ts';
export * from './world/index.ts';
