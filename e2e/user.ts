import { delimiter, join } from 'node:path';
import { run } from '@waylore/tooling/command';
import { REPO } from '@waylore/tooling/repo';
import { expect } from 'vitest';

/** A user's environment: nothing of this checkout, and `folders` first on the path. */
export function userEnv(...folders: string[]): NodeJS.ProcessEnv {
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^(npm_(?!config)|npm_config_user_agent|NODE_PATH|NODE_ENV|PATH$)/i.test(name),
  );
  const path = (process.env.PATH ?? '').split(delimiter).filter((folder) => !folder.startsWith(REPO));
  return { ...Object.fromEntries(inherited), PATH: [...folders, ...path].join(delimiter) };
}

/** Runs a line as a user types it, and gives what it prints. It must succeed. */
export async function shell(cwd: string, line: string, env = userEnv()): Promise<string> {
  const { status, stdout, stderr } = await run(line, [], { cwd, env, shell: true });
  expect(status, `${line}\n${stdout}${stderr}`).toBe(0);
  return stdout.trim();
}

/** Packs the package, as it is built now, into a folder. Gives the tarball's path. */
export async function pack(folder: string): Promise<string> {
  return join(folder, await shell(REPO, `npm pack --ignore-scripts --pack-destination "${folder}"`));
}
