import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const SETTINGS = `site_name: Random pages
markdown_extensions:
  - admonition
  - attr_list
  - def_list
  - md_in_html
  - pymdownx.details
  - pymdownx.superfences
  - pymdownx.tabbed: { alternate_style: true }
`;

const MAX_DEPTH = 3;

function indent(text: string, lead = '    '): string {
  return text.replace(/^(?=.)/gm, lead);
}

/** A page of blocks within blocks. No word stands in it twice, so a difference names its place. */
export function randomPage(seed: number): string {
  let state = Math.imul(seed + 1, 0x9e3779b1);
  let count = 0;

  function below(limit: number): number {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * limit);
  }
  const pick = (...options: string[]): string => options[below(options.length)] ?? '';
  const either = (...makers: (() => string)[]): string => makers[below(makers.length)]?.() ?? '';
  const some = (most: number, make: () => string): string[] => Array.from({ length: 1 + below(most) }, make);
  const word = (): string => `w${count++}`;
  const gap = (): string => pick('\n', '\n\n');

  const phrase = (): string =>
    either(
      word,
      word,
      () => `**${word()}**${pick('', '', '{ .loud }')}`,
      () => `*${word()}*`,
      () => `\`${word()}\``,
      () => `[${word()}](index.md)${pick('', '{ .md-button }', '{: title="a" }')}`,
      () => `![${word()}](a.png)${pick('', '{ width="90" }', '{ align=right , width="30%" }')}`,
      () => `<span class="rare">**${word()}**</span>`,
      () => `<b>${word()}</b>`,
      () => `<img src="../a.png" alt="${word()}">`,
    );
  const line = (): string => some(3, phrase).join(' ');
  const paragraph = (): string => some(2, line).join('\n');

  const leaf = (): string =>
    either(
      paragraph,
      paragraph,
      () => `${paragraph()}\n{ .lead }`,
      () => `${paragraph()}\n---`,
      () => `${pick('##', '###')} ${word()} *${word()}*${pick('', ` { #${word()} }`)}`,
      () => `| ${word()} | ${word()} |\n|---|:-:|\n| ${phrase()} | ${phrase()} |`,
      () => `\`\`\`\n${word()} **${word()}**\n\`\`\``,
      () => {
        const [tag, edge] = [pick('h3', 'center', 'div', 'p'), pick('', '\n')];
        return `<${tag}${pick('', '', ' markdown')}>${edge}${line()}${edge}</${tag}>`;
      },
      () => `<table>\n<tr>\n<td>${line()}</td>\n</tr>\n</table>`,
    );

  function container(depth: number): string {
    const body = (): string => blocks(depth + 1);
    const title = (): string => pick('', ' ""', ` "${word()}"`, ` "${word()} **${word()}** #"`);
    const list = (marker: string): string =>
      either(
        () => some(3, () => marker + line()).join('\n'),
        () => some(2, () => `${marker}${line()}\n\n${indent(body())}`).join('\n\n'),
      );
    return either(
      () => `!!! ${pick('note', 'info', 'tip inline end')}${title()}${gap()}${indent(body())}`,
      () => `${pick('???', '???+')} warning "${word()}"${gap()}${indent(body())}`,
      () => some(2, () => `=== "${word()}"${gap()}${indent(body())}`).join('\n\n'),
      () => list(pick('- ', '-   ', '* ')),
      () => list(pick('1. ', '1.  ')),
      () => `${word()}\n:   ${line()}\n\n${indent(body())}`,
      () => body().replace(/^/gm, '> '),
      () => {
        const [tag, edge] = [pick('div', 'center', 'section'), gap()];
        return `<${tag}${pick('', ' markdown', ' class="card" markdown="1"')}>${edge}${body()}${edge}</${tag}>`;
      },
    );
  }

  function blocks(depth: number): string {
    return some(depth === 0 ? 3 : 2, () =>
      below(MAX_DEPTH) >= depth && below(4) > 0 ? container(depth) : leaf(),
    ).join('\n\n');
  }

  return `# ${word()}\n\n${blocks(0)}\n`;
}

/** Makes `folder` an MkDocs project of the pages of `count` seeds. */
export function writeRandomProject(folder: string, firstSeed: number, count: number): void {
  const docs = join(folder, 'docs');
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(docs, { recursive: true });
  writeFileSync(join(folder, 'mkdocs.yml'), SETTINGS);
  writeFileSync(join(docs, 'index.md'), '# Home\n');
  writeFileSync(join(docs, 'a.png'), '');
  for (let seed = firstSeed; seed < firstSeed + count; seed++)
    writeFileSync(join(docs, `page-${seed}.md`), randomPage(seed));
}
