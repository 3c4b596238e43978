import { run } from './commands/program.ts';

// A reader that has seen enough, such as `head`, closes the pipe. The exit status still counts.
for (const stream of [process.stdout, process.stderr]) {
  stream.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') throw error;
  });
}

// `process.exit` would cut off output that a pipe has not yet taken.
process.exitCode = await run(process.argv.slice(2));
