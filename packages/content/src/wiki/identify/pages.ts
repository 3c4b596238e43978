import { type Diagnostic, FILE_START, type Report } from '../../diagnostics/diagnostic.ts';
import { Listing } from '../../files/listing.ts';
import { below, isMarkdown, isMdx, isWithin } from '../../files/paths.ts';
import type { Project } from '../../project/project.ts';
import type { StoredPage } from '../read/store.ts';
import type { Layout, Location } from './layout.ts';
import { type Metadata, readMetadata } from './metadata.ts';

/** One Markdown file of the wiki. */
export interface WikiPage extends Location, StoredPage {
  readonly metadata: Metadata;
}

/** The project's files, without those that its settings keep out of the wiki. */
export async function wikiFiles(project: Project): Promise<Listing> {
  const { files, roots, exclude, world } = project;
  const patterns =
    exclude.length > 0
      ? (await import('ignore')).default({ allowRelativePaths: true }).add([...exclude])
      : undefined;
  return new Listing(files, (path, kind) => {
    if (world && isWithin(world.folder, path)) return true;
    const root = patterns && roots.find((each) => each !== path && isWithin(each, path));
    return (
      root !== undefined && patterns?.ignores(below(root, path) + (kind === 'folder' ? '/' : '')) === true
    );
  });
}

/** Every file below the wiki's roots. */
export function listWiki(project: Project, files: Listing, report: Report): string[] {
  const roots = project.roots.filter((root) => {
    if (project.files.realPath(root) !== undefined) return true;
    const message = 'This folder is a symlink out of the project, so nothing in it is read.';
    report({ code: 'folder-missing', severity: 'error', file: root, ...FILE_START, message });
    return false;
  });
  const listed = new Set(roots.flatMap((root) => [...files.walk(root)]));
  for (const { path, reason } of files.omissions) reportSkipped(path, reason, report);
  return [...listed];
}

export function isPage(file: string, project: Project): boolean {
  return isMarkdown(file) && (project.site.mdx || !isMdx(file));
}

/** Of a private page only one fault matters: that nobody can tell whether it is private. */
export function wikiPageOf(page: StoredPage, layout: Layout, report: Report): WikiPage | undefined {
  const { file } = page;
  const location = layout.locate(file);
  if (location === undefined) return undefined;
  // The site compiles the body of an MDX page, which is not Markdown.
  const facts = isMdx(file)
    ? {
        ...page.facts,
        references: [],
        placeholders: [],
        tags: [],
        faults: page.facts.faults.filter(({ code }) => code.startsWith('frontmatter-')),
      }
    : page.facts;
  const faults: Diagnostic[] = facts.faults.map((fault) => ({ ...fault, file }));
  const metadata = readMetadata(file, facts, (fault) => faults.push(fault));
  const privacyLines = [metadata.positions.get('draft')?.line, metadata.positions.get('publish')?.line];
  for (const fault of faults) if (!metadata.private || privacyLines.includes(fault.line)) report(fault);
  const isUnknown = facts.faults.some(
    ({ code, severity }) => code === 'frontmatter-unreadable' && severity === 'error',
  );
  return { ...page, ...location, facts, metadata: isUnknown ? { ...metadata, private: true } : metadata };
}

/** Beside `en/page.md` or `page.en.md`, a `page.md` without an ID gives way, as under the `i18n` plugin. */
export function withoutShadowed(
  pages: readonly WikiPage[],
  { defaultLocale }: Layout,
  report: Report,
): WikiPage[] {
  const originals = pages.filter(
    (each) => each.marked && each.locale === defaultLocale && !each.metadata.private,
  );
  const fileAt = new Map(originals.map(({ path, file }) => [path, file]));
  return pages.filter(({ file, path, marked, metadata }) => {
    const other = marked || metadata.id !== undefined || metadata.private ? undefined : fileAt.get(path);
    if (other !== undefined) reportSkipped(file, `${other} is this page in the default language`, report);
    return other === undefined;
  });
}

function reportSkipped(file: string, reason: string, report: Report): void {
  const message = `This is left out of the wiki: ${reason}.`;
  report({ code: 'file-skipped', severity: 'warning', file, ...FILE_START, message });
}
