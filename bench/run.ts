import { mkdtempSync, rmSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import type { Bench } from './bench.ts';
import { elements, frame } from './suites/browser.ts';
import { build, rebuild } from './suites/build.ts';
import { check } from './suites/check.ts';
import { commands } from './suites/commands.ts';
import { dev, edits, firstSearch } from './suites/dev.ts';
import { editor } from './suites/editor.ts';
import { game } from './suites/game.ts';
import { play } from './suites/play.ts';
import { merchant, runtime } from './suites/runtime.ts';
import { glossary, scale } from './suites/scale.ts';
import { answer, download, search } from './suites/search.ts';

const SUITES = new Map(
  Object.entries({
    merchant,
    runtime,
    check,
    build,
    rebuild,
    dev,
    edits,
    'first-search': firstSearch,
    editor,
    commands,
    play,
    scale,
    glossary,
    search,
    answer,
    download,
    game,
    elements,
    frame,
  }),
);

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    seed: { type: 'string', default: String(Date.now() % 100_000) },
    runs: { type: 'string', default: '3' },
    site: { type: 'string', multiple: true, default: [] },
    corpora: { type: 'string' },
  },
});

const unknown = positionals.find((name) => !SUITES.has(name));
if (unknown) {
  console.error(`There is no suite "${unknown}". Choose from: ${[...SUITES.keys()].join(', ')}.`);
  process.exit(2);
}

const scratch = mkdtempSync(join(tmpdir(), 'waylore-bench-'));
const bench: Bench = {
  seed: Number(values.seed),
  runs: Number(values.runs),
  sites: values.site.map((folder) => resolve(folder)),
  corpora: values.corpora && resolve(values.corpora),
  folder: (name) => mkdtempSync(join(scratch, `${name}-`)),
};

console.log(`${cpus().length} × ${cpus()[0]?.model}, Node ${process.version}, seed ${bench.seed}`);
try {
  for (const [name, suite] of SUITES) {
    if (positionals.length > 0 && !positionals.includes(name)) continue;
    console.log(`\n${name}`);
    await suite(bench);
  }
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
