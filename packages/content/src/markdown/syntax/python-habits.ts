import { replacing } from '../source.ts';
import type { Syntax } from './syntax.ts';

/** One `#` with no space opens a heading only before a capital; otherwise it is taken for a tag. */
const CRAMPED_HEADING = /^(?:#{2,6}(?=[^#\s])|#(?=\p{Lu}))/gmu;

/** What Python-Markdown accepts and CommonMark reads otherwise. It holds in Zensical and MkDocs projects. */
export const pythonHabits: Syntax = {
  blocks({ text }, { options }) {
    if (!options.pythonMarkdown) return [];
    return replacing(text, CRAMPED_HEADING, (hashes) => `${hashes} `);
  },
};
