import type { Report } from '../../diagnostics/diagnostic.ts';
import { positionOf } from '../../diagnostics/position.ts';
import { splitReference } from '../../game/articles.ts';
import type { Wiki } from '../wiki.ts';
import type { Gates } from './gates.ts';

/** A snippet is pasted in before anything knows of unlocks, so withheld text would lose its gate in one. */
export function reportWithheldSnippets({ catalog, surroundings }: Wiki, gates: Gates, report: Report): void {
  const gated = [...gates].flatMap((target) => catalog.entries.get(splitReference(target)[0]) ?? []);
  const files = new Set<string | undefined>(
    gated.flatMap(({ versions }) => [...versions.values()].map(({ file }) => file)),
  );
  for (const { file, bytes, facts } of catalog.entryOf.keys()) {
    for (const typed of facts.includes) {
      const included = surroundings.fileOf(typed);
      if (included === file || !files.has(included)) continue;
      report({
        code: 'withheld-snippet',
        severity: 'error',
        file,
        ...positionOf(bytes.toString(), typed),
        message: `An unlock withholds text of ${included}, which a snippet would show to everyone.`,
        hint: 'Embed the page instead, as in ![](page.md). An embed is withheld with its source.',
      });
    }
  }
}
