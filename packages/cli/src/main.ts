import { setFlagsFromString } from 'node:v8';
import { run } from './commands/program.ts';

// With memory to spare, V8 lets a large wiki's garbage grow to three times what is in use before it collects any.
setFlagsFromString('--heap-growing-percent=20');
// Having seen the compiler keep what it reads, V8 would take each page's short-lived tree for a lasting one too.
setFlagsFromString('--no-allocation-site-pretenuring');

// A reader that has seen enough, such as `head`, closes the pipe. The exit status still counts.
for (const stream of [process.stdout, process.stderr]) {
  stream.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') throw error;
  });
}

// `process.exit` would cut off output that a pipe has not yet taken.
process.exitCode = await run(process.argv.slice(2));
