import type { FlagValues } from '@waylore/runtime';
import { z } from 'zod';
import { suggest } from '../diagnostics/suggest.ts';
import type { Data } from '../yaml/index.ts';

/** Flags with their values, or a list of flags that are true, which Obsidian's properties can edit. */
export const flagValues = z
  .union([
    z.record(z.string(), z.union([z.boolean(), z.number(), z.string()])),
    z.array(z.string()),
    z.string(),
  ])
  .transform(
    (flags): FlagValues =>
      typeof flags === 'object' && !Array.isArray(flags)
        ? flags
        : Object.fromEntries([flags].flat().map((name) => [name, true])),
  );

interface FlagMention {
  readonly name: string;
  readonly at: Data;
  readonly isDeclaration?: boolean;
  /** Other names that the author may have meant. */
  readonly alternatives?: ReadonlyMap<string, unknown>;
}

function mentionsIn(data: Data): FlagMention[] {
  if (data.node.kind === 'mapping') return data.entries.map(([name, value]) => ({ name, at: value.key }));
  const items = data.node.kind === 'list' ? data.items : [data];
  return items.flatMap((at) => (typeof at.value === 'string' ? { name: at.value, at } : []));
}

/** Collects where a world sets and reads its flags, and checks them once all are known. */
export class Flags {
  readonly mentions: FlagMention[];
  readonly #isDeclared: boolean;
  readonly #known: Set<string>;

  /** With none declared, in `game.md` or elsewhere, the flags are those that the game or some file sets. */
  constructor(own: Data | undefined, elsewhere: readonly string[], setByGame: Iterable<string>) {
    this.mentions = own ? mentionsIn(own).map((each) => ({ ...each, isDeclaration: true })) : [];
    const declared = [...this.mentions.map(({ name }) => name), ...elsewhere];
    this.#isDeclared = declared.length > 0;
    this.#known = new Set([...declared, ...setByGame]);
  }

  has(name: string): boolean {
    return this.#known.has(name);
  }

  /** Takes the place of one name, a list of them, or a mapping from them. */
  set(data: Data): void {
    for (const use of mentionsIn(data)) {
      this.mentions.push(use);
      if (!this.#isDeclared) this.#known.add(use.name);
    }
  }

  read(data: Data, alternatives?: ReadonlyMap<string, unknown>): void {
    for (const use of mentionsIn(data)) this.mentions.push({ ...use, alternatives });
  }

  check(): void {
    for (const { name, at, alternatives } of this.mentions.filter((use) => !this.has(use.name))) {
      const hint = suggest(name, this.#known) ?? (alternatives && suggest(name, alternatives));
      if (this.#isDeclared) {
        const what = alternatives ? 'neither an item nor a declared flag' : 'not a declared flag';
        at.error('world-undeclared-flag', `"${name}" is ${what}.`, hint ?? 'Add it to "flags" in game.md.');
      } else {
        const message = `${alternatives ? `No item is called "${name}", and nothing` : 'Nothing'} sets the flag "${name}".`;
        const advice = "If the game's code does, name it in the config's world.flags.";
        at.warn('world-unset-flag', message, hint ?? advice);
      }
    }
  }
}
