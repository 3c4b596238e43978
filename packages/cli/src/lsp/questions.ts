import { complete, definitionsAt, hover, type Place, referencesAt } from '@waylore/content/editor';
import type { Connection, Location } from 'vscode-languageserver';
import { toCompletionList, toRange } from './convert.ts';
import type { Workspace } from './workspace.ts';

/** The requests that change nothing. */
export function answerQuestions(connection: Connection, workspace: Workspace): void {
  const toLocation = (place: Place): Location => ({
    uri: workspace.uriOf(place.file),
    range: toRange(place),
  });

  connection.onCompletion(async (params) => {
    const cursor = workspace.cursorAt(params);
    if (!cursor) return null;
    const [registry, lastWhole] = await workspace.recent(cursor.file);
    return toCompletionList(await complete(registry, cursor, lastWhole), params.position);
  });

  connection.onHover(async (params) => {
    const cursor = workspace.cursorAt(params);
    const found = cursor && (await hover(await workspace.current(), cursor));
    return found
      ? { range: toRange(found.place), contents: { kind: 'markdown', value: found.markdown } }
      : null;
  });

  connection.onDefinition(async (params) => {
    const cursor = workspace.cursorAt(params);
    return cursor ? (await definitionsAt(await workspace.current(), cursor)).map(toLocation) : null;
  });

  connection.onReferences(async (params) => {
    const cursor = workspace.cursorAt(params);
    if (!cursor) return null;
    const places = await referencesAt(await workspace.current(), cursor, params.context.includeDeclaration);
    return places.map(toLocation);
  });
}
