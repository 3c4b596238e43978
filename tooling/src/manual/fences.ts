import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import remarkParse from 'remark-parse';
import { globSync } from 'tinyglobby';
import { unified } from 'unified';
import { visit } from 'unist-util-visit';
import { REPO } from '../repo.ts';

export interface Fence {
  readonly language: string;
  /** Its `title`: the path that it has in the page's project. */
  readonly path?: string;
  readonly line: number;
  readonly code: string;
}

export interface ManualPage {
  readonly file: string;
  readonly fences: readonly Fence[];
  readonly links: readonly string[];
}

function readPage(file: string): ManualPage {
  const fences: Fence[] = [];
  const links: string[] = [];
  visit(
    unified()
      .use(remarkParse)
      .parse(readFileSync(join(REPO, file), 'utf8')),
    (node) => {
      if ('url' in node) links.push(node.url);
      if (node.type !== 'code') return;
      const path = /title="([^"]+)"/.exec(node.meta ?? '')?.[1];
      fences.push({
        language: node.lang ?? '',
        path,
        line: node.position?.start.line ?? 0,
        code: `${node.value}\n`,
      });
    },
  );
  return { file, fences, links };
}

export function readManual(): ManualPage[] {
  return globSync(['README.md', 'docs/*.md', 'examples/*/README.md'], { cwd: REPO }).sort().map(readPage);
}

/** The projects that a page describes: one, and another for each time that it shows a file anew. */
export function projectsOf({ fences }: ManualPage): Record<string, string>[] {
  const files: Record<string, string> = {};
  const projects: Record<string, string>[] = [];
  for (const { path, code } of fences) {
    if (path === undefined) continue;
    if (path in files) projects.push({ ...files });
    files[path] = code;
  }
  return [...projects, files];
}
