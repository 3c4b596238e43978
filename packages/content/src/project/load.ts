import type { Diagnostic, Report } from '../diagnostics/diagnostic.ts';
import { UsageError } from '../diagnostics/errors.ts';
import { positionOf } from '../diagnostics/position.ts';
import { hasErrors } from '../diagnostics/settle.ts';
import { ProjectFiles } from '../files/files.ts';
import { childOf, isWithin, projectPath } from '../files/paths.ts';
import type { ConfigSettings } from './config/schema.ts';
import {
  CONFIG_FILES,
  FOOTER_FILE,
  firstPresent,
  isGithubWiki,
  META_FILE,
  MKDOCS_FILES,
  readObsidian,
  reportOtherConfigs,
  SIDEBAR_FILE,
  WIKI_FOLDER,
} from './find.ts';
import { JOURNAL_FILE, MOVES_FILE, readMoves, reportUnfinishedMove } from './moves.ts';
import type { Project, ProjectOptions, StructurePaths } from './project.ts';
import { localesOf, siteSettings } from './site.ts';

export const STRUCTURE_PATHS: StructurePaths = {
  encounters: ['assets/data/events/**/*.{yaml,yml,json}'],
  maps: ['assets/*/events.{yaml,yml,json}', 'assets/maps/*/events.{yaml,yml,json}'],
  objectives: 'assets/data/objectives',
  tutorial: 'assets/data/tutorial',
  strings: 'assets/data/strings',
  tables: 'assets/data/tables',
  unlocks: 'assets/data/unlocks.yaml',
  renames: 'assets/data/renames.yaml',
};

/** Reads a project's settings, and no article. The flags win over the config, and that over `mkdocs.yml`. */
export async function loadProject(folder: string, options: ProjectOptions = {}): Promise<Project> {
  const files = new ProjectFiles(folder, options.unsaved);
  if (!files.isFolder('')) throw new UsageError(`There is no folder ${files.dir}.`);
  const diagnostics: Diagnostic[] = [];
  const report: Report = (diagnostic) => diagnostics.push(diagnostic);

  const configFile = firstPresent(files, CONFIG_FILES);
  reportOtherConfigs(files, configFile, report);
  const mkdocsFile = firstPresent(files, MKDOCS_FILES);
  const loaded = configFile
    ? await (await import('./config/load.ts')).loadConfig(files, configFile, options.cache !== false, report)
    : undefined;
  const mkdocs = mkdocsFile
    ? await (await import('./mkdocs/read.ts')).readMkdocs(files, mkdocsFile, report)
    : undefined;
  const config: ConfigSettings = loaded?.settings ?? {};

  const folders = (typed: readonly string[] | undefined, file: string | undefined): string[] | undefined =>
    typed && file ? typed.flatMap((each) => folderIn(files, each, file, report) ?? []) : undefined;
  const wiki = folderAt(files, WIKI_FOLDER) ?? '';
  const named = folders(config.roots, configFile) ?? folders(mkdocs && [mkdocs.docs], mkdocsFile) ?? [wiki];
  const [worldFolder] = folders(config.world && [config.world.folder], configFile) ?? [];
  const isUnknown = hasErrors(diagnostics);
  const roots = isUnknown ? [] : named;
  const wikiIsRead = roots.some((root) => isWithin(root, wiki) || isWithin(wiki, root));
  const site = siteSettings(
    { ...config, site: { ...mkdocs?.site, ...definedIn(config.site) } },
    options.base,
  );
  const world = isUnknown ? undefined : await worldOf(files, options.world ?? worldFolder, config.world);
  const obsidian = readObsidian(files, roots, report);
  const githubWiki = !obsidian && !mkdocs && roots.some((root) => isGithubWiki(files, root));
  reportUnfinishedMove(files, report);
  const { triggers, facts, commands, uiTargets, flags } = config;
  return {
    dir: files.dir,
    files,
    roots: [...new Set(roots)],
    game: folders(config.game, configFile) ?? [wikiIsRead ? wiki : ''],
    exclude: [...(mkdocs?.exclude ?? []), ...(config.exclude ?? [])],
    privacy: { drafts: [], patterns: [], metaFile: META_FILE, ...mkdocs?.privacy, isUnknown },
    locales: localesOf(options.locales, config.locales ?? mkdocs?.locales),
    hasLanguages: (options.locales ?? config.locales) !== undefined || mkdocs?.hasLanguages === true,
    site,
    paths: spelled(files, { ...STRUCTURE_PATHS, ...definedIn(config.paths) }),
    vocabulary: { triggers, facts, commands, uiTargets, flags },
    keys: config.keys ?? {},
    layout: config.layout,
    sources: config.sources ?? [],
    styles: config.styles ?? mkdocs?.site?.styles ?? [],
    ...(mkdocs?.navigation ?? { localNavs: new Map(), navTitles: new Map() }),
    moves: [...(mkdocs?.moves ?? []), ...readMoves(files, report)],
    markdown: {
      snippetFolders: ['', ...roots],
      options: {
        obsidian: obsidian !== undefined,
        lineBreaks: obsidian?.strictLineBreaks === false,
        githubWiki,
      },
      ...mkdocs?.markdown,
      world: world?.folder,
    },
    blogs: mkdocs?.blogs ?? [],
    silence: config.silence ?? {},
    world,
    configFile,
    mkdocsFile,
    isVault: obsidian !== undefined,
    inputs: [
      ...(obsidian ? [obsidian.file] : []),
      ...(loaded?.inputs ?? []),
      ...(mkdocs?.inputs ?? []),
      ...roots.flatMap((root) => [childOf(root, SIDEBAR_FILE), childOf(root, FOOTER_FILE)]),
      MOVES_FILE,
      JOURNAL_FILE,
    ],
    diagnostics,
  };
}

/** The same settings, over other unsaved text. */
export function withOverlay(project: Project, overlay = project.files.overlay): Project {
  return { ...project, files: new ProjectFiles(project.dir, overlay) };
}

function definedIn<Settings extends object>(settings: Settings | undefined): Partial<Settings> {
  const entries = Object.entries(settings ?? {}).filter(([, value]) => value !== undefined);
  return Object.fromEntries(entries) as Partial<Settings>;
}

/** Globs stay as they are: they are spelled each time that they are matched. */
function spelled(files: ProjectFiles, paths: StructurePaths): StructurePaths {
  const entries = Object.entries(paths).map(([kind, path]) => [
    kind,
    typeof path === 'string' ? files.spelling(path) : path,
  ]);
  return Object.fromEntries(entries);
}

/** The project's own spelling of a folder, whatever its case and separators as typed. */
function folderAt(files: ProjectFiles, typed: string): string | undefined {
  const inside = projectPath(files.dir, typed.replaceAll('\\', '/'));
  const path = inside && files.spelling(inside);
  return path !== undefined && files.isFolder(path) ? path : undefined;
}

function folderIn(files: ProjectFiles, typed: string, file: string, report: Report): string | undefined {
  const path = folderAt(files, typed);
  if (path !== undefined) return path;
  const position = positionOf(files.text(file), typed);
  const message = `There is no folder "${typed}" inside the project.`;
  report({ code: 'folder-missing', severity: 'error', file, ...position, message });
  return undefined;
}

async function worldOf(
  files: ProjectFiles,
  typed: string | undefined,
  settings: Project['world'],
): Promise<Project['world']> {
  if (typed === undefined) return undefined;
  const folder = folderAt(files, typed);
  if (folder === undefined) {
    throw new UsageError(`The project has no folder "${typed}".`, `--world is relative to ${files.dir}.`);
  }
  return { ...(settings ?? (await import('./config/world.ts')).worldConfig.parse('.')), folder };
}
