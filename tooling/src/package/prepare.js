// npm runs this before it packs or installs from git, on whichever Node it has: hence plain JavaScript.
// The second is `postprepare`, since npm warns everyone who installs a tarball that has a `prepare`.
import { spawnSync } from 'node:child_process';

const { npm_config_user_agent: agent = '', npm_command: command } = process.env;

/** Flags of the outer command, which npm would hand on to the install that the build begins with. */
const OUTER_FLAGS = /^npm_config_(dry_run|json|global|location|omit|include|force)$/i;

// That install is pnpm's, and runs this script too.
const isPnpmInstall = agent.startsWith('pnpm/') && command !== 'pack' && command !== 'publish';

if (!isPnpmInstall) {
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !OUTER_FLAGS.test(name)));
  // Everything goes to stderr, since stdout is for the tarball's name or `npm pack --json`.
  const { status } = spawnSync('npm run package', { shell: true, env, stdio: ['ignore', 2, 2] });
  process.exitCode = status ?? 1;
}
