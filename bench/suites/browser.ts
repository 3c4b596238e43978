import { execFileSync } from 'node:child_process';
import { REPO } from '../commands.ts';

// These run in Chromium, with the test pages and the bot of their own packages.

function runScript(folder: string, script: string): void {
  execFileSync(process.execPath, [script], { cwd: REPO + folder, stdio: 'inherit' });
}

export function elements(): void {
  runScript('packages/widgets', 'test/measure.ts');
}

export function frame(): void {
  runScript('apps/sandbox', 'bench/frame.ts');
}
