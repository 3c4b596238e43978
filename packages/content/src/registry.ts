import type { TreeNode } from '@waylore/runtime';
import type { Diagnostic } from './diagnostics/diagnostic.ts';
import { digestOf, quickDigestOf } from './files/digest.ts';
import { fingerprint } from './files/fingerprint.ts';
import type { Ledger } from './game/ledger/ledger.ts';
import type { Structure } from './game/structure.ts';
import { remembered } from './maps.ts';
import type { Project, ProjectOptions } from './project/project.ts';
import type { References } from './references/references.ts';
import type { Addresses, Article } from './wiki/article.ts';
import type { WikiPage } from './wiki/identify/pages.ts';
import type { Links } from './wiki/link/check.ts';
import type { MdxNames } from './wiki/mdx/names.ts';
import type { Publication } from './wiki/publish/publish.ts';
import type { StoreOptions } from './wiki/read/store.ts';
import type { Wiki } from './wiki/wiki.ts';
import type { CompiledWorld } from './world/compile.ts';

export type * from './wiki/article.ts';

/** A compiled project. It never changes: an edit gives a new one. */
export interface Registry extends Publication {
  readonly project: Project;
  readonly structure: Structure;
  readonly world?: CompiledWorld;
  /** Absent where the project has no lock and no renames. */
  readonly ledger?: Ledger;
  readonly mdx: MdxNames;
  readonly diagnostics: readonly Diagnostic[];
  readonly counts: Readonly<Record<string, number>>;
  /**
   * Where each name is defined and used. The index is made when it is first asked for. Given the files of
   * some pages, it leaves the other pages out, and is quick however many there are.
   */
  references(pages?: readonly string[]): Promise<References>;
  /** Changes whenever any article, any string or the world may have changed. */
  digest(): string;
  /**
   * An article's finished tree, without its title: linked, with embeds, values, infobox, highlighting
   * and gates in place. Trees are made on request and not kept, so that memory stays flat.
   */
  body(article: Article, addresses: Addresses): Promise<readonly TreeNode[]>;
}

export interface CompileOptions extends ProjectOptions, StoreOptions {}

export function countsOf(
  { catalog }: Wiki,
  { encounters, maps, objectives, stages, unlocks }: Structure,
): Registry['counts'] {
  return {
    articles: catalog.entries.size,
    ...(catalog.scripts.size > 0 && { scripts: catalog.scripts.size }),
    encounters: [encounters, ...maps.values()].reduce((sum, each) => sum + each.length, 0),
    ...(objectives.length > 0 && { objectives: objectives.length }),
    stages: stages.length,
    unlocks: unlocks.length,
  };
}

/** A page that is edited or linked anew gets new links, so an edit costs only the digests of those. */
const pageDigests = new WeakMap<Links, string>();

function digestOfPage({ file, digest }: WikiPage, links: Links): string {
  const targets = links.targets.map((target) =>
    target?.kind === 'article' ? target.id : target && [target.kind, target.file],
  );
  return quickDigestOf(JSON.stringify([file, digest, { ...links, targets }]));
}

/** Tells apart what JSON alone would not. */
function spelledOut(_: string, value: unknown): unknown {
  if (value instanceof Map || value instanceof Set) return [...value];
  return value instanceof RegExp || typeof value === 'number' ? [String(value)] : value;
}

/** Of everything that a body or a string is made from. Where the project lies on disk is no part of it. */
export function digestOfInputs(
  { project, structure, world, assets }: Registry,
  { links, arrangements, frame }: Wiki,
): string {
  const { dir, files, inputs: read, diagnostics, layout, vocabulary, world: schemas, ...settings } = project;
  const pages = Array.from(links, ([page, own]) =>
    remembered(pageDigests, own, () => digestOfPage(page, own)),
  );
  const { strings, labels, tables, unlocks, named } = structure;
  const inputs = [
    settings,
    arrangements,
    frame,
    strings,
    labels,
    tables,
    unlocks,
    named,
    assets,
    world?.data,
    world?.sources,
    world && structure.typed,
    world?.gameFiles,
    world?.publish,
  ];
  return digestOf(fingerprint(), JSON.stringify(inputs, spelledOut), pages.join(''));
}
