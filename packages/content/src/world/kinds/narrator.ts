import { didYouMean } from '../../diagnostics/suggest.ts';
import type { Data } from '../../yaml/index.ts';
import type { Catalog } from '../catalog.ts';
import { findSection } from '../entries.ts';
import type { WorldFile } from '../file.ts';
import type { Narration } from '../narration.ts';
import type { Section } from '../prose.ts';

/** Hands state machines their prose, and remembers which sections were asked for. */
export class Narrations {
  readonly #encounters: Catalog;
  readonly #used = new Set<Section>();

  constructor(encounters: Catalog) {
    this.#encounters = encounters;
  }

  /** For a key in the frontmatter of `file`. */
  section(file: WorldFile, key: string, at: Data, subject = `"${key}"`): string {
    const section = findSection(file, key);
    if (section) {
      this.#used.add(section);
      return section.text;
    }
    const keys = [...file.prose.sections.keys()];
    const available = keys.length > 0 ? `Available: ${keys.join(', ')}.` : 'It has no sections.';
    const hint = [didYouMean(key, keys), available].filter(Boolean).join(' ');
    at.error('world-unknown-narration', `${subject} has no matching section in ${file.path}.md.`, hint);
    return '';
  }

  /** For a call of `narration()`. */
  call({ encounter, key }: Narration, at: Data): string {
    const subject = `narration('${encounter}', '${key}')`;
    const file = this.#encounters.files.get(this.#encounters.resolve(encounter, subject, at));
    return file ? this.section(file, key, at, subject) : '';
  }

  reportOrphans(file: WorldFile): void {
    for (const section of file.prose.sections.values()) {
      if (this.#used.has(section)) continue;
      const message = `Nothing refers to the section "## ${section.key}", so it is never shown.`;
      section.at.error('world-orphaned-section', message, 'Use it in a phase or a transition, or remove it.');
    }
  }
}
