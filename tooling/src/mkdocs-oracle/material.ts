import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, relative } from 'node:path';

const MKDOCS = process.env.MKDOCS ?? 'mkdocs';

/** Outside the workspace, and kept between runs. */
export const WORK_FOLDER = join(tmpdir(), 'waylore-mkdocs-oracle');

function digestOf(project: string): string {
  const hash = createHash('sha256').update(execFileSync(MKDOCS, ['--version']));
  const files = readdirSync(project, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => relative(project, join(parentPath, name)));
  for (const file of files.sort()) hash.update(file).update(readFileSync(join(project, file)));
  return hash.digest('hex').slice(0, 16);
}

/**
 * Builds a project with Material for MkDocs, unless it is built already, and gives the site's folder. Each page
 * holds only its content. Plugins and hooks are left out, as Waylore runs none.
 */
export function buildWithMaterial(project: string, docs: string): string {
  const folder = join(WORK_FOLDER, digestOf(project));
  const [site, theme, done] = [join(folder, 'site'), join(folder, 'theme'), join(folder, 'done')];
  if (existsSync(done)) return site;
  mkdirSync(theme, { recursive: true });
  writeFileSync(join(theme, 'main.html'), '{{ page.content }}');
  writeFileSync(join(theme, 'home.html'), '{{ page.content }}');
  const settings = {
    INHERIT: join(project, 'mkdocs.yml'),
    docs_dir: join(project, docs),
    site_dir: site,
    theme: { name: 'material', custom_dir: theme },
    plugins: [],
    hooks: [],
  };
  const config = join(folder, 'mkdocs.yml');
  writeFileSync(config, JSON.stringify(settings));
  execFileSync(MKDOCS, ['build', '--quiet', '--config-file', config], { cwd: project, stdio: 'pipe' });
  writeFileSync(done, '');
  return site;
}
