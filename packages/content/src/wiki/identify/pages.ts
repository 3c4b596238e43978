import { FILE_START, type Report } from '../../diagnostics/diagnostic.ts';
import type { Listing } from '../../files/listing.ts';
import { isMarkdown, isMdx } from '../../files/paths.ts';
import type { Project } from '../../project/project.ts';
import type { StoredPage } from '../read/store.ts';
import type { Layout, Location } from './layout.ts';
import { type Metadata, readMetadata } from './metadata.ts';
import type { Privacy } from './privacy.ts';

/** One Markdown file of the wiki. */
export interface WikiPage extends Location, StoredPage {
  readonly metadata: Metadata;
  /** It may yet be private with its original: the catalog has only what is not. */
  readonly isPrivate: boolean;
  /** Whether it is the sidebar or footer of a GitHub wiki, and no draft. That is shown, but is no article. */
  readonly isFrame?: boolean;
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

export async function wikiPagesOf(
  stored: readonly StoredPage[],
  layout: Layout,
  privacy: Privacy,
  frameFiles: readonly string[],
  report: Report,
): Promise<WikiPage[]> {
  const files = new Set(stored.map(({ file }) => file));
  const pages: WikiPage[] = [];
  for (const page of stored) {
    const location = layout.locate(page.file);
    if (location === undefined) continue;
    const isPrivate = (await privacy.hides(page.file, page.facts)) || privacy.isOrphan(location, files);
    const isFrame = !isPrivate && frameFiles.includes(location.path);
    const read = wikiPageOf(page, location, isPrivate, report);
    pages.push(isFrame ? { ...read, isPrivate: true, isFrame } : read);
  }
  return withoutShadowed(pages, layout, report);
}

/** Of a private page only one fault matters: that nobody can tell whether it is private. */
export function wikiPageOf(
  page: StoredPage,
  location: Location,
  isPrivate: boolean,
  report: Report,
): WikiPage {
  const { file } = page;
  // The site compiles the body of an MDX page, which is not Markdown.
  const facts = isMdx(file)
    ? {
        ...page.facts,
        references: [],
        placeholders: [],
        tags: [],
        faults: page.facts.faults.filter(({ code }) => /^(?:frontmatter|comment)-/.test(code)),
      }
    : page.facts;
  for (const fault of (isPrivate ? facts.mark?.faults : facts.faults) ?? []) report({ ...fault, file });
  const metadata = readMetadata(file, facts, isPrivate ? () => {} : report);
  return { ...page, ...location, facts, metadata, isPrivate };
}

/** Beside `en/page.md` or `page.en.md`, a `page.md` without an ID gives way, as under the `i18n` plugin. */
function withoutShadowed(pages: readonly WikiPage[], { defaultLocale }: Layout, report: Report): WikiPage[] {
  const originals = pages.filter((each) => each.marked && each.locale === defaultLocale && !each.isPrivate);
  const fileAt = new Map(originals.map(({ path, file }) => [path, file]));
  return pages.filter(({ file, path, marked, metadata, isPrivate }) => {
    const other = marked || metadata.id !== undefined || isPrivate ? undefined : fileAt.get(path);
    if (other !== undefined) reportSkipped(file, `${other} is this page in the default language`, report);
    return other === undefined;
  });
}

function reportSkipped(file: string, reason: string, report: Report): void {
  const message = `This is left out of the wiki: ${reason}.`;
  report({ code: 'file-skipped', severity: 'warning', file, ...FILE_START, message });
}
