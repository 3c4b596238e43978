import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { ReactiveElement } from 'lit';

const SOURCE = join(import.meta.dirname, '../src');
const CLASS_COMMENT = /\/\*\*((?:(?!\*\/)[\s\S])*)\*\/\nexport class/;
const FIELD = /\/\*\* ([^\n]*) \*\/\n {2}declare (\w+): ([^\n]*);/g;
const METHOD = /\/\*\* ([^\n]*) \*\/\n {2}(\w+)\(\): void/g;

function tagOf(className: string): string {
  return className.replace(/\B[A-Z]/g, '-$&').toLowerCase();
}

/** The text of every source file of one kind in some folders. */
export function sourcesIn(folders: readonly string[], extension: string): string {
  return folders
    .flatMap((folder) => readdirSync(join(SOURCE, folder)).map((name) => join(SOURCE, folder, name)))
    .filter((path) => path.endsWith(extension) && !path.endsWith('.test.ts'))
    .map((path) => readFileSync(path, 'utf8'))
    .join('\n');
}

/** The parts that the shared drawing functions add. */
const SHARED_PARTS = {
  'icon(': ['icon'],
  'iconButton(': ['tool', 'icon'],
  'drawName(': ['speaker', 'name', 'mood'],
  'drawUnread(': ['unread'],
  'drawPlaceholder(': ['loading', 'error'],
  'placeholder(': ['loading', 'error'],
  'drawCover(': ['cover'],
  'inLanguage(': ['untranslated'],
  'drawBody(': ['untranslated', 'prose'],
  'drawProse(': ['prose'],
  'buildProse(': ['prose'],
};

export function partsDrawnBy(tagName: string): string[] {
  const code = sourcesIn([tagName], '.ts');
  const named = [...code.matchAll(/ part="([^"]*)"|iconButton\(\s*'([\w-]+)'/g)].flatMap(
    ([, attribute, button = '']) => (attribute ?? button).replace(/\$\{.*?\}/g, '').match(/[\w-]+/g) ?? [],
  );
  const shared = Object.entries(SHARED_PARTS).flatMap(([call, parts]) => (code.includes(call) ? parts : []));
  return [...new Set([...named, ...shared])];
}

function tagged(comment: string, tag: string) {
  const lines = comment.matchAll(new RegExp(`@${tag} (?:(\\S+) )?- (.*)`, 'g'));
  return [...lines].map(([, name = '', description]) => ({ name, description }));
}

/** An element's entry in the manifest, from its class and the comments in its source. */
export function declarationOf(name: string, element: typeof ReactiveElement) {
  const tagName = tagOf(name);
  const source = readFileSync(join(SOURCE, tagName, `${tagName}.ts`), 'utf8');
  const comment = (CLASS_COMMENT.exec(source)?.[1] ?? '').replace(/^ \* ?/gm, '');
  const observed = element.observedAttributes;
  const fields = [...source.matchAll(FIELD)].map(([, description, field = '', text]) => {
    const { attribute, reflect } = element.getPropertyOptions(field);
    const attributeName = observed.find((known) => known === (attribute ?? field));
    return { name: field, description, type: { text }, attribute: attributeName, reflects: reflect };
  });
  const properties = sourcesIn(['hud', 'prose', tagName], '.css').match(/--waylore-[\w-]+/g);
  return {
    kind: 'class',
    name,
    tagName,
    customElement: true,
    description: comment.split('\n@')[0]?.trim(),
    members: [
      ...fields.map((field) => ({ kind: 'field', ...field })),
      ...[...source.matchAll(METHOD)].map(([, description, method]) => ({
        kind: 'method',
        name: method,
        description,
      })),
    ],
    attributes: fields.flatMap(({ name: fieldName, description, type, attribute }) =>
      attribute ? { name: attribute, fieldName, description, type } : [],
    ),
    events: tagged(comment, 'fires').map((event) => ({ ...event, type: { text: 'Event' } })),
    slots: tagged(comment, 'slot'),
    cssParts: tagged(comment, 'csspart'),
    cssProperties: [...new Set(properties)].sort().map((property) => ({ name: property })),
  };
}

export function manifestOf(declarations: readonly ReturnType<typeof declarationOf>[]) {
  const exports = declarations.flatMap(({ name, tagName }) => [
    { kind: 'js', name, declaration: { name } },
    { kind: 'custom-element-definition', name: tagName, declaration: { name } },
  ]);
  return {
    schemaVersion: '2.1.0',
    modules: [{ kind: 'javascript-module', path: 'dist/widgets/index.js', declarations, exports }],
  };
}
