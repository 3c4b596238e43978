import { compile, type Registry } from '../src/index.ts';
import { type Files, scratchProject } from './scratch.ts';

export const SECTIONS = '## first-visit\nNew.\n\n## revisit\nAgain.\n\n## examined\nClose.\n';

export const file = (frontmatter: string, body = 'Prose.\n'): string => `---\n${frontmatter}\n---\n\n${body}`;
export const room = (frontmatter = '', body = SECTIONS): string => file(frontmatter, body);
export const start = (id: string, more = ''): string => file(`starting_room: "[[${id}]]"\n${more}`, '');

export const locked = (direction: string, to: string, requires: string): string =>
  `exit_${direction}: ${to}\nexit_${direction}_requires: ${requires}\nexit_${direction}_locked_text: Shut.`;

/** An encounter that is resolved by any one of its verbs, each of which sets the flags given for it. */
export function lever(verbs: Readonly<Record<string, string>>): string {
  const transitions = Object.entries(verbs).map(
    ([verb, flags]) => `{ verb: ${verb}, to: resolved, set_flags: [${flags}] }`,
  );
  return file(
    `phases: { idle: { description: idle, transitions: [${transitions.join(', ')}] } }`,
    '## idle\nA lever.',
  );
}

export const configWith = (world: string, preamble = ''): string =>
  `import { narration, z } from 'waylore';\n${preamble}\nexport default { world: { folder: '.', ${world} } };\n`;

export function compileVault(files: Files): Promise<Registry> {
  return compile(scratchProject(files), { world: '.', cache: false });
}

/** Each diagnostic as `file:line code`. */
export function faultsOf({ diagnostics }: Registry): string[] {
  return diagnostics.map(({ file, line, code }) => `${file}:${line} ${code}`);
}

/** Each diagnostic as its reader sees it. */
export function wordsOf({ diagnostics }: Registry): string[] {
  return diagnostics.map(({ severity, file, line, message, hint = '' }) =>
    `${severity} ${file}:${line} ${message} ${hint}`.trim(),
  );
}
