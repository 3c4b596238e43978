import type { KindEntry } from '@waylore/runtime';
import type { WorldKind } from '../config.ts';
import { type EntryOf, findSection, type Kind, otherSections } from '../entries.ts';

export function ownKind(kind: WorldKind): Kind {
  return { ...kind, reserved: ['body', 'sections'] };
}

/** An entry of one of a project's own kinds. A required section is under the key that the kind gives it. */
export function toKindEntry(entry: EntryOf<WorldKind>, { sections: required = [] }: WorldKind): KindEntry {
  const { file, value } = entry;
  const sections = {
    ...Object.fromEntries(required.map((key) => [key, findSection(file, key)?.text ?? ''])),
    ...otherSections(file, required).sections,
  };
  return {
    ...value,
    id: file.id,
    body: file.prose.opening.text,
    ...(Object.keys(sections).length > 0 && { sections }),
  };
}
