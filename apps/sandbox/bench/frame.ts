// Times a simulation step and its drawing in Chromium with no GPU, against a frame of 16.7 ms.
import { join } from 'node:path';
import { launchChromium } from '@waylore/tooling/chromium';
import { createServer } from 'vite';
import type { Sample } from './raid.ts';

const FRAMES = 1200;
const SCREENS = {
  'laptop, 1280×720': { viewport: { width: 1280, height: 720 } },
  'phone, 390×844 at 2×': { viewport: { width: 390, height: 844 }, deviceScaleFactor: 2 },
};

function percentile(values: readonly number[], share: number): number {
  return Number(values.toSorted((a, b) => a - b)[Math.floor(values.length * share)]?.toFixed(2));
}

const server = await createServer({
  root: join(import.meta.dirname, '..'),
  logLevel: 'error',
  server: { host: '127.0.0.1', port: 0 },
});
await server.listen();
const browser = await launchChromium();
const rows: Record<string, Record<string, number>> = {};

for (const [name, screen] of Object.entries(SCREENS)) {
  const page = await browser.newPage(screen);
  await page.goto(`${server.resolvedUrls?.local[0]}bench/`);
  await page.waitForFunction('window.measure');
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Performance.enable');
  const cpuSeconds = async (): Promise<number> =>
    (await devtools.send('Performance.getMetrics')).metrics.find((metric) => metric.name === 'ThreadTime')
      ?.value ?? NaN;

  const before = await cpuSeconds();
  const samples: Sample[] = await page.evaluate(`measure(${FRAMES})`);
  const frames = samples.map(({ step, draw }) => step + draw);
  rows[name] = {
    'step, mean ms': Number((samples.reduce((sum, { step }) => sum + step, 0) / FRAMES).toFixed(3)),
    'frame, median ms': percentile(frames, 0.5),
    'frame, 95% ms': percentile(frames, 0.95),
    'CPU a frame, mean ms': Number(((((await cpuSeconds()) - before) * 1000) / FRAMES).toFixed(2)),
  };
  await page.close();
}

console.table(rows);
await browser.close();
await server.close();
