import { execFileSync } from 'node:child_process';
import { cp } from 'node:fs/promises';
import { join } from 'node:path';
import { writeOutput } from '@waylore/content';
import { COMMAND, REPO, SAMPLE_SITE } from '../repo.ts';

// As one output, so that a later `waylore build` takes `play/` for its own and may replace it.
await writeOutput(SAMPLE_SITE, async (staging) => {
  execFileSync(process.execPath, [COMMAND, 'build', REPO, '--strict', '--out', staging], {
    stdio: ['ignore', 'ignore', 'inherit'],
  });
  await cp(join(REPO, 'apps', 'sandbox', 'dist'), join(staging, 'play'), { recursive: true });
});
console.log(`Built the sample wiki into ${SAMPLE_SITE}, with the sandbox in play/.`);
