import { type Bench, medians, versus } from '../bench.ts';
import { type Command, timeCommand, waylore } from '../commands.ts';
import { peersFolder } from '../peers.ts';
import { forgetCache, plainWiki, vault } from '../wikis.ts';

const PARSE_ALL = `
import { globSync, readFileSync } from 'node:fs';
import remarkGfm from 'remark-gfm';
import remarkParse from 'remark-parse';
import { unified } from 'unified';
const parser = unified().use(remarkParse).use(remarkGfm);
for (const file of globSync(process.argv[1] + '/**/*.md')) parser.parse(readFileSync(file, 'utf8'));`;

export async function check(bench: Bench): Promise<void> {
  for (const [name, wiki, target] of [
    ['plain pages', plainWiki(bench, 1000), 4],
    ['vault pages', vault(bench, 1000), 1.5],
  ] as const) {
    const parseAll: Command = [process.execPath, '--input-type=module', '--eval', PARSE_ALL, wiki];
    const { cold, warm, remark } = await medians(bench.runs, {
      cold() {
        forgetCache(wiki);
        return timeCommand(waylore('check'), wiki);
      },
      warm: () => timeCommand(waylore('check'), wiki),
      remark: () => timeCommand(parseAll, peersFolder()),
    });
    versus(`Cold check, 1,000 ${name}`, cold, 'remark', remark, target);
    versus(`Warm check, 1,000 ${name}`, warm, 'remark', remark, 10);
  }
}
