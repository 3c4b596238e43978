import type { Rule } from '../core/changes.ts';
import type { Core } from '../core/core.ts';
import { own } from '../json/json.ts';
import type { Text } from './format.ts';

const PLACEHOLDER = /\{\{\s*((?:key|fact|flag)\.[^\s|{}]+)\s*(?:\|([^{}]*))?\}\}/g;

export interface Words {
  /** One of the project's strings in the player's language, with its live values filled in. */
  get(key: string): string | undefined;
  /** Words from a structural file, likewise. A missing string gives its key. */
  format(text: Text): string;
  /**
   * The present value of `key.action`, `fact.name` or `flag.name`, or undefined where there is none.
   * Listeners hear at the `update()` after it next changes.
   */
  live(name: string): string | undefined;
}

export function createWords(core: Core): { readonly words: Words; readonly refresh: Rule } {
  const watched = new Map<string, string | undefined>();

  function read(name: string): string | undefined {
    const rest = name.slice(name.indexOf('.') + 1);
    if (name.startsWith('key.')) return core.game.key(rest) ?? own(core.content.index.keys, rest);
    const value = name.startsWith('flag.') ? core.scope.flag(rest) : core.game.fact(rest);
    if (typeof value === 'number') return String(Math.round(value * 100) / 100);
    return typeof value === 'string' || typeof value === 'boolean' ? String(value) : undefined;
  }

  function live(name: string): string | undefined {
    // A flag cannot change unannounced, so it needs no watching.
    if (name.startsWith('flag.')) return read(name);
    if (!watched.has(name)) watched.set(name, read(name));
    return watched.get(name);
  }

  function fill(template: string): string {
    if (!template.includes('{{')) return template;
    return template.replace(
      PLACEHOLDER,
      (_, name: string, fallback?: string) => live(name) ?? fallback?.trim() ?? name.replace(/^\w+\./, ''),
    );
  }

  // A value that changed is watched again only if someone still shows it.
  function refresh(): void {
    for (const [name, value] of watched) {
      if (read(name) !== value) core.changes.show(() => watched.delete(name));
    }
  }

  const words: Words = {
    live,
    get(key) {
      const template = core.content.string(key);
      return template && fill(template);
    },
    format: (text) => fill(typeof text === 'string' ? text : (core.content.string(text.key) ?? text.key)),
  };
  return { words, refresh };
}
