import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { DataSource } from '../yaml/data.ts';
import { type Articles, splitReference } from './articles.ts';
import { findFiles } from './files.ts';
import type { StructureInput } from './structure.ts';

const QUOTED = String.raw`(?<quote>["'\x60])(?<id>[^"'\x60\n{}<>]+)\k<quote>(?!\s*\+)`;

/** The ways of giving an element a literal ID. One that the game computes cannot be checked. */
const FORMS = [
  String.raw`(?<![\w:.[-])data-wiki-id\s*=\s*(?:\{\s*)?${QUOTED}`,
  String.raw`(?<![\w:.[-])data-wiki-id=(?<id>[\p{L}\p{N}_.#-]+)(?=[\s/>])`,
  String.raw`(?:setAttribute\(\s*["']data-wiki-id["']\s*,|["']data-wiki-id["']\s*:)\s*${QUOTED}`,
  String.raw`\bdataset\.wikiId\s*=\s*${QUOTED}`,
].map((form) => new RegExp(form, 'dgu'));

/** Checks that each `data-wiki-id` in the game's sources names an article of the game. */
export async function scanSources({ project, report }: StructureInput, articles: Articles): Promise<void> {
  for (const file of await findFiles(project.dir, project.sources)) {
    const text = await readFile(path.join(project.dir, file), 'utf8');
    const source = new DataSource(text, file, report);
    for (const match of FORMS.flatMap((form) => [...text.matchAll(form)])) {
      const [start, end] = match.indices?.groups?.id ?? [0, 0];
      const [id] = splitReference(text.slice(start, end));
      articles.find(id, source.at(start, end));
    }
  }
}
