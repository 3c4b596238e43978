import { rmSync } from 'node:fs';
import { type Bench, growth, medians, report } from '../bench.ts';
import { profileCommand, timeCommand, waylore } from '../commands.ts';
import { flatWiki, glossaryWiki, plainWiki } from '../wikis.ts';

const MEMORY_LIMIT_MEGABYTES = 800;

export async function scale(bench: Bench): Promise<void> {
  for (const [name, make] of Object.entries({ 'in folders': plainWiki, 'one folder and tag': flatWiki })) {
    const [few, many] = [make(bench, 1000), make(bench, 10_000)];
    const out = bench.folder('site');
    const command = waylore('build', '--no-cache', '--out', out);
    const { small } = await medians(bench.runs, { small: () => timeCommand(command, few) });
    const { time, peaks } = await profileCommand(command, many);
    rmSync(out, { recursive: true });
    growth(`1,000, then 10,000 pages, ${name}`, small, time, 12);
    for (const [program, megabytes] of peaks) {
      const met = program === 'Waylore' ? megabytes < MEMORY_LIMIT_MEGABYTES : undefined;
      report(`Peak memory of ${program}`, `${Math.round(megabytes)} MB`, met);
    }
  }
}

export async function glossary(bench: Bench): Promise<void> {
  const building = (pages: number): (() => Promise<number>) => {
    const wiki = glossaryWiki(bench, pages);
    return () => timeCommand(waylore('build', '--no-cache', '--out', bench.folder('site')), wiki);
  };
  const { few, many } = await medians(bench.runs, { few: building(400), many: building(4000) });
  growth('400, then 4,000 pages that embed a glossary', few, many, 12);
}
