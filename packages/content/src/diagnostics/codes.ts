import { codes as structure } from '../game/codes.ts';
import { codes as conditions } from '../game/conditions/codes.ts';
import { codes as encounters } from '../game/encounters/codes.ts';
import { codes as ledger } from '../game/ledger/codes.ts';
import { codes as strings } from '../game/strings/codes.ts';
import { codes as tables } from '../game/tables/codes.ts';
import { codes as tutorial } from '../game/tutorial/codes.ts';
import { codes as markdown } from '../markdown/codes.ts';
import { codes as registry } from '../wiki/codes.ts';
import { codes as mdx } from '../wiki/mdx/codes.ts';
import { codes as world } from '../world/codes.ts';
import { codes as data } from '../yaml/codes.ts';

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
