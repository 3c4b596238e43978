export { blankComments } from '../yaml/comments.ts';
export { type Frontmatter, type FrontmatterOptions, readFrontmatter } from '../yaml/frontmatter.ts';
export { findAnchor } from './anchors.ts';
export { finishTree } from './finish/finish-tree.ts';
export { LIMITS } from './limits.ts';
export type * from './page.ts';
export { parsePage } from './parse-page.ts';
export { type BodyHeading, type Skim, skimBody } from './skim.ts';
export { childrenOf, mapTree, printHtml, textOf } from './tree.ts';
