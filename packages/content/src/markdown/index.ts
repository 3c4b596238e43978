export { findAnchor } from './anchors.ts';
export { codes } from './codes.ts';
export { finishTree } from './finish/finish-tree.ts';
export { type Frontmatter, type FrontmatterOptions, readFrontmatter } from './frontmatter/read.ts';
export { LIMITS } from './limits.ts';
export type * from './page.ts';
export { parsePage } from './parse-page.ts';
export { type BodyHeading, type Skim, skimBody } from './skim.ts';
export { childrenOf, mapTree, printHtml, textOf } from './tree.ts';
