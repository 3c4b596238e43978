import { spawn } from 'node:child_process';
import { existsSync, globSync, mkdirSync, readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { createScratch, writeFiles } from '@waylore/content/scratch';
import { printedUrl, run } from '@waylore/tooling/command';
import { REPO } from '@waylore/tooling/repo';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { expectEveryPartWorks } from '../every-part.ts';
import { typeCheck } from '../installation.ts';
import * as user from '../user.ts';

const { engines, packageManager } = JSON.parse(readFileSync(join(REPO, 'package.json'), 'utf8'));
const OLDEST_NODE = `node@${engines.node.replace('>=', '')}`;

const TYPED_IMPORTS = {
  'tsconfig.json': JSON.stringify({
    compilerOptions: {
      module: 'nodenext',
      strict: true,
      noEmit: true,
      skipLibCheck: true,
      types: ['waylore/client'],
    },
    files: ['imports.mts'],
  }),
  'imports.mts': `
    import content from 'virtual:waylore';
    import { compile, defineConfig } from 'waylore';
    import { createRuntime, loadContent } from 'waylore/runtime';
    import { playthrough } from 'waylore/testing';
    import { waylore } from 'waylore/vite';
    import { provideRuntime } from 'waylore/widgets';
    provideRuntime(createRuntime({ content }));
    provideRuntime((await playthrough('.')).lore);
    defineConfig(1); // wrong
    compile(1); // wrong
    loadContent(1); // wrong
    createRuntime(1); // wrong
    playthrough(1); // wrong
    waylore(1); // wrong
    provideRuntime(1); // wrong`,
};

const scratch = createScratch({});
let env: NodeJS.ProcessEnv;
let tarball: string;

const shell = (cwd, line) => user.shell(cwd, line, env);

beforeAll(async () => {
  const node = await user.shell(
    scratch.dir,
    `npx --yes --package=${OLDEST_NODE} -- node -p process.execPath`,
  );
  env = user.userEnv(dirname(node));
  tarball = await user.pack(scratch.dir);
});
afterAll(scratch.remove);

describe.each([
  ['npm', 'npm install --prefer-offline --no-audit'],
  ['pnpm', `npx --yes ${packageManager} add`],
])('the tarball, installed with %s', (name, install) => {
  const dir = join(scratch.dir, `game with ${name}`);
  const installation = () =>
    globSync('node_modules/{**,.*/**}', { cwd: dir })
      .map((file) => `${file} ${statSync(join(dir, file)).mtimeMs}`)
      .sort();
  let installed: string[];
  let printed: string;

  beforeAll(async () => {
    mkdirSync(dir);
    printed = await shell(dir, `${install} "${tarball}" 2>&1`);
    installed = installation();
    await shell(dir, 'npx waylore init');
  });

  test('takes at most 70 MB, and suits the oldest Node', () => {
    const files = readdirSync(join(dir, 'node_modules'), { recursive: true, withFileTypes: true });
    const real = new Set(
      files.filter((file) => file.isFile()).map((file) => realpathSync(join(file.parentPath, file.name))),
    );
    expect([...real].reduce((sum, file) => sum + statSync(file).size, 0)).toBeLessThan(70e6);
    expect(printed).not.toMatch(/engine|deprecated/i);
  });

  test('checks, bundles, and builds twice at once', async () => {
    expect(await shell(dir, 'node --version')).toMatch(/^v20\./);
    expect(await shell(dir, 'npx waylore check --strict')).toContain('0 errors');
    await shell(dir, 'npx waylore bundle');
    expect(existsSync(join(dir, 'content/index.json'))).toBe(true);

    await Promise.all(
      ['one', 'two'].map((out) => shell(dir, `npx waylore build --base /${out}/ --out ${out}`)),
    );
    for (const out of ['one', 'two']) {
      expect(readFileSync(join(dir, out, 'tutorial/first-steps/index.html'), 'utf8')).toContain(
        `/${out}/gameplay/travel/`,
      );
    }
  });

  test('has every library that loads on demand', async () => {
    await expectEveryPartWorks(join(dir, 'parts'), (line) => shell(dir, `npx waylore ${line} parts`));
  });

  test('serves the site', async () => {
    const command = realpathSync(join(dir, 'node_modules/waylore/bin/waylore.js'));
    const server = spawn('node', [command, 'dev', '--port', '0'], { cwd: dir, env });
    onTestFinished(() => server.kill());
    const page = await fetch(`${await printedUrl(server)}gameplay/water/`);
    expect(await page.text()).toContain('five measures');
  });

  test('types every entry', async () => {
    writeFiles(dir, TYPED_IMPORTS);
    const refused = [...(await typeCheck(dir)).stdout.matchAll(/^\S.*?\((\d+),/gm)].map(([, line]) =>
      Number(line),
    );
    const wrong = TYPED_IMPORTS['imports.mts']
      .split('\n')
      .flatMap((line, at) => (line.endsWith('wrong') ? at + 1 : []));
    expect(refused).toEqual(wrong);
  });

  test('has written nothing inside its installation', () => {
    expect(installed.length).toBeGreaterThan(100);
    expect(installation()).toEqual(installed);
  });

  test('has no Astro, and builds with it after the command that it prints', {
    timeout: 600_000,
  }, async () => {
    expect(installed.filter((file) => /astro[^/\\]*[/\\]package\.json/.test(file))).toEqual([]);
    writeFiles(join(dir, 'mdx'), {
      'waylore.config.ts': "export default { mdx: true, site: { components: { footer: 'Footer.astro' } } };",
      'Footer.astro': '<p>Below {Astro.props.title}</p>',
      'docs/wiki/sum.mdx': '# Sum\n\nIt makes {20 + 22}.\n',
    });
    const manager = name === 'pnpm' ? `npx --yes ${packageManager}` : name;
    const refusal = await run(`${manager} exec waylore build mdx`, [], { cwd: dir, env, shell: true });
    expect(refusal.status).toBe(1);
    const [, command] = /Run: (.*@astrojs\/mdx.*)/.exec(refusal.stderr);
    expect(command.split(' ')[0]).toBe(name);
    await shell(dir, command.replace(name, manager));
    // Not through npx, which would run the whole command with the new Node.
    await shell(dir, 'node node_modules/waylore/bin/waylore.js build mdx');
    expect(readFileSync(join(dir, 'mdx/site/sum/index.html'), 'utf8')).toMatch(/It makes 42\..*Below Sum/s);
  });
});
