import { asList, isTable } from '../../project/values.ts';

const OF_ENCOUNTERS =
  'Move it to an encounter, in assets/data/events/, and name this article there as its "contentId".';
const OF_CHOICES =
  'Make it an outcome or a command of a choice in an encounter, in assets/data/events/. The game carries it out.';
const OF_UNLOCKS = 'Tie this article to its condition in assets/data/unlocks.yaml.';

/** Keys in lower case, without separators. Words that an infobox might use, such as `reward`, are not here. */
const HOMES: readonly (readonly [hint: string, keys: string])[] = [
  [OF_ENCOUNTERS, 'trigger triggers choices nodes startnode presentation uihighlights cooldownticks'],
  [
    OF_CHOICES,
    `outcome outcomes randomoutcomes additem additems giveitem grantitem removeitem removeitems takeitem
     startactivity stopactivity setflag setflags clearflag clearflags setcondition addcondition removecondition
     statcheck startquest advancequest completequest setstate dispatch`,
  ],
  [OF_UNLOCKS, 'unlock unlockwhen unlockedwhen'],
];

const HINTS = new Map(HOMES.flatMap(([hint, keys]) => keys.split(/\s+/).map((key) => [key, hint])));

/** As words these may describe a thing (`requires: Level 5`). As a mapping they are a rule. */
const RULES = new Map([
  ...['command', 'commands', 'grants'].map((key) => [key, OF_CHOICES] as const),
  ...['requires', 'when'].map((key) => [key, OF_UNLOCKS] as const),
]);

/** Where a frontmatter key belongs, if it is one that would change gameplay. */
export function behaviourHint(key: string, value: unknown): string | undefined {
  return HINTS.get(key) ?? (asList(value).some(isTable) ? RULES.get(key) : undefined);
}
