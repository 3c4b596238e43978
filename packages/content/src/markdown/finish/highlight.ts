import type { Element, ElementContent } from 'hast';
import { refractor } from 'refractor';
import { remembered } from '../../maps.ts';

/** A stretch of code, and the class in the stylesheet that colours it. */
export interface Run {
  readonly text: string;
  readonly color?: string;
}

/** Prism's kinds of token, by the colour that they get. */
const KINDS = {
  comment: 'comment prolog doctype cdata coord',
  keyword: 'keyword important rule atrule directive annotation decorator bold',
  string: 'string char attr-value regex url inserted scalar code-snippet',
  constant: 'number boolean constant symbol variable entity null datetime',
  name: 'key property function tag selector title',
  type: 'class-name builtin attr-name namespace',
  deleted: 'deleted',
  plain: 'punctuation operator interpolation script style',
};

const COLORS = new Map(
  Object.entries(KINDS).flatMap(([color, kinds]) => kinds.split(' ').map((kind) => [kind, color] as const)),
);

/** Common names of languages outside refractor's first set, which knows its own. */
const ALIASES = new Map(
  Object.entries({
    'c++': 'cpp',
    'c#': 'csharp',
    bat: 'batch',
    console: 'shell-session',
    dockerfile: 'docker',
    gd: 'gdscript',
    jinja: 'django',
    jsonc: 'json',
    luau: 'lua',
    ps1: 'powershell',
    rs: 'rust',
    tex: 'latex',
    zsh: 'bash',
  }),
);

/** Loading one of these changes another language, and a page must not depend on those read before it. */
const CHANGES_OTHERS = /-extras$|doc(?:like)?$|^(?:js-templates|opencl|http|core|all)$/;

/** Longer code, or a longer line, stays plain: a grammar's patterns can take quadratic time. */
const MAX_CODE = 100_000;
const LONG_LINE = /^.{1000}/m;

const loaded = new Map<string, Promise<boolean>>();

function load(language: string): Promise<boolean> | boolean {
  if (!/^[a-z][a-z\d-]*$/.test(language) || CHANGES_OTHERS.test(language)) return false;
  if (refractor.registered(language)) return true;
  return remembered(loaded, language, () =>
    import(/* @vite-ignore */ `refractor/${language}`).then(
      (grammar) => {
        refractor.register(grammar.default);
        return true;
      },
      () => false,
    ),
  );
}

function addRuns(nodes: readonly ElementContent[], color: string | undefined, runs: Run[]): void {
  for (const node of nodes) {
    if (node.type === 'element') addToken(node, color, runs);
    if (node.type !== 'text') continue;
    const last = runs.at(-1);
    if (last && last.color === color) runs[runs.length - 1] = { text: last.text + node.value, color };
    else runs.push({ text: node.value, color });
  }
}

function addToken({ properties, children }: Element, outer: string | undefined, runs: Run[]): void {
  const kinds = Array.isArray(properties.className) ? properties.className.map(String) : [];
  const color = kinds.map((kind) => COLORS.get(kind)).find(Boolean) ?? outer;
  // A fence inside Markdown would be coloured only if some earlier page had loaded its language.
  const content = kinds.includes('code-block') ? children.map(plainText) : children;
  addRuns(content, color === 'plain' ? undefined : color, runs);
}

function plainText(node: ElementContent): ElementContent {
  return node.type === 'element' ? { ...node, properties: {}, children: node.children.map(plainText) } : node;
}

/** The code in coloured runs, or in one plain run if its language is unknown. */
export async function highlight(code: string, name: string): Promise<Run[]> {
  const language = ALIASES.get(name.toLowerCase()) ?? name.toLowerCase();
  if (code.length > MAX_CODE || LONG_LINE.test(code) || !(await load(language))) return [{ text: code }];
  const runs: Run[] = [];
  addRuns(refractor.highlight(code, language).children as ElementContent[], undefined, runs);
  return runs;
}
