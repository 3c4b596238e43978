/**
 * The names that a project has, by kind. Generated types augment this interface with a union for
 * each kind; a kind that they leave out is any `string`.
 */
export interface Vocabulary {
  readonly [kind: string]: unknown;
}

type Name<Kind extends string> = Vocabulary[Kind] extends string ? Vocabulary[Kind] : string;

export type ArticleId = Name<'article'>;
/** An article, or one of its sections. */
export type ContentId = ArticleId | `${ArticleId}#${string}`;
export type EncounterId = Name<'encounter'>;
export type ObjectiveId = Name<'objective'>;
export type StageId = Name<'stage'>;
export type MapName = Name<'map'>;
export type TriggerType = Name<'trigger'>;
export type FactName = Name<'fact'>;
export type CommandType = Name<'command'>;
export type UiTarget = Name<'uiTarget'>;
export type FlagName = Name<'flag'>;
