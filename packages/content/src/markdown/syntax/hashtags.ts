import { element } from '../draft.ts';
import { type Syntax, tokensOf } from './syntax.ts';

const HASHTAG = /#(?<!\S#)[\p{L}\p{N}_][\p{L}\p{M}\p{N}_/-]*(?<![/_-])/gu;

/** A number is no tag, as in Obsidian, and neither is a colour. */
const NOT_A_TAG = /^#(?:[\d-]+|(?=.*\d)(?:[\da-f]{3}){1,2}|f{3,6})$/i;

/** Obsidian's `#tag` and `#tag/nested`. */
export const hashtags: Syntax = {
  inline: (prose) =>
    tokensOf(prose, HASHTAG, (raw) =>
      NOT_A_TAG.test(raw)
        ? undefined
        : { ...element('span', { class: 'hashtag' }, [raw]), hashtag: raw.slice(1) },
    ),
};
