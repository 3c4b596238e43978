import { execFileSync } from 'node:child_process';
import { cp } from 'node:fs/promises';
import { join } from 'node:path';
import { writeOutput } from '@waylore/content';
import { buildManual } from '../manual/build.ts';
import { COMMAND, REPO, SAMPLE_SITE } from '../repo.ts';

// As one output, so that a later `waylore build` takes `play/` and `manual/` for its own and may replace them.
await writeOutput(SAMPLE_SITE, async (staging) => {
  execFileSync(process.execPath, [COMMAND, 'build', REPO, '--strict', '--out', staging], {
    stdio: ['ignore', 'ignore', 'inherit'],
  });
  await cp(join(REPO, 'apps', 'sandbox', 'dist'), join(staging, 'play'), { recursive: true });
  await buildManual(join(staging, 'manual'));
});
console.log(
  `Built the sample wiki into ${SAMPLE_SITE}, with the sandbox in play/ and the manual in manual/.`,
);
