// The wiki quotes these same files with {{data.…}}, so a balance change is made once.
import balance from '../../../../assets/data/tables/balance.json' with { type: 'json' };
import creatures from '../../../../assets/data/tables/creatures.json' with { type: 'json' };
import features from '../../../../assets/data/tables/features.json' with { type: 'json' };
import itemRows from '../../../../assets/data/tables/items.json' with { type: 'json' };
import survival from '../../../../assets/data/tables/survival.json' with { type: 'json' };
import terrain from '../../../../assets/data/tables/terrain.json' with { type: 'json' };

export type ItemId = keyof typeof itemRows;
export type CreatureKind = keyof typeof creatures;
export type Terrain = keyof typeof terrain;

export const STATS = ['damage', 'reach', 'backstab', 'armor', 'haste', 'hush'] as const;
export type Stat = (typeof STATS)[number];

export interface Item extends Partial<Record<Stat, number>> {
  readonly name: string;
  readonly slot: string;
  readonly rarity: string;
  /** In gold, for what Tansy sells. */
  readonly price?: number;
}

export const items: Readonly<Record<ItemId, Item>> = itemRows;
export { balance, creatures, features, survival, terrain };

export function idsOf<Id extends string>(table: Readonly<Record<Id, unknown>>): Id[] {
  return Object.keys(table) as Id[];
}
