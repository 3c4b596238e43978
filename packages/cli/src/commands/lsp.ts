import { Console } from 'node:console';
import { createConnection } from 'vscode-languageserver/node';
import { serve } from '../lsp/server.ts';
import { compileOptions, type ProjectFlags } from './flags.ts';
import { DONE, type Status } from './status.ts';

/** The connection keeps the process alive, and ends it when the editor says so or goes away. */
export function lsp(dir: string | undefined, flags: ProjectFlags): Status {
  // The config is code, and what it logs must stay out of the protocol.
  globalThis.console = new Console(process.stderr);
  serve(createConnection(process.stdin, process.stdout), dir, compileOptions(flags));
  return DONE;
}
