import { groupBy, type Registry } from '@waylore/content';
import type { Connection } from 'vscode-languageserver';
import { toDiagnostic } from './convert.ts';
import type { Workspace } from './workspace.ts';

/** Gives the function that tells an editor what has changed in the diagnostics, of files open or not. */
export function diagnosticsPublisher(
  connection: Connection,
  workspace: Workspace,
): (registry: Registry) => void {
  /** By file, what was last sent. */
  const sent = new Map<string, string>();
  return ({ diagnostics, project }) => {
    const { overlay } = project.files;
    const byFile = groupBy(diagnostics, ({ file }) => file);
    for (const file of new Set([...sent.keys(), ...overlay.keys(), ...byFile.keys()])) {
      const own = byFile.get(file) ?? [];
      const document = workspace.documentOf(file);
      // It has been typed in since, and the registry for that is on its way.
      if (document && overlay.has(file) && overlay.get(file) !== document.getText()) continue;
      const version = overlay.has(file) ? document?.version : undefined;
      const state = JSON.stringify([version, own]);
      if (sent.get(file) === state) continue;
      if (own.length === 0 && !document) sent.delete(file);
      else sent.set(file, state);
      void connection.sendDiagnostics({
        uri: workspace.uriOf(file),
        version,
        diagnostics: own.map(toDiagnostic),
      });
    }
  };
}
