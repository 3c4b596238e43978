import { codes as conditions } from '../conditions/codes.ts';
import { codes as data } from '../data/codes.ts';
import { codes as encounters } from '../encounters/codes.ts';
import { codes as ledger } from '../ledger/codes.ts';
import { codes as markdown } from '../markdown/codes.ts';
import { codes as mdx } from '../mdx/codes.ts';
import { codes as registry } from '../registry/codes.ts';
import { codes as strings } from '../strings/codes.ts';
import { codes as structure } from '../structure/codes.ts';
import { codes as tables } from '../tables/codes.ts';
import { codes as tutorial } from '../tutorial/codes.ts';
import { codes as world } from '../world/codes.ts';

/** Each part's codes, under the name of its file in `failing/`. */
export const codesByPart = {
  registry,
  markdown,
  mdx,
  data,
  structure,
  conditions,
  encounters,
  strings,
  tables,
  tutorial,
  ledger,
  world,
};

/** What each diagnostic's code means. */
export const codes: Readonly<Record<string, string>> = Object.assign({}, ...Object.values(codesByPart));
