import type { TreeElement, TreeNode } from '@waylore/runtime';
import type { ParseContext } from './context.ts';
import { type Draft, type DraftElement, headingDepth } from './draft.ts';
import { LIMITS, tooDeep } from './limits.ts';
import { headingText } from './outline.ts';
import type { Heading, Placeholder, Reference } from './page.ts';

/** Turns a finished draft into the page's tree, and gathers the facts in it on the way. */
export class Collector {
  readonly headings: Heading[] = [];
  readonly ids = new Set<string>();
  readonly references: Reference[] = [];
  readonly placeholders: Placeholder[] = [];
  readonly tags = new Set<string>();
  readonly #context: ParseContext;

  constructor(context: ParseContext) {
    this.#context = context;
  }

  tree(root: DraftElement): TreeNode[] {
    const nodes: TreeNode[] = [];
    this.#add(root, root.children, nodes, [], 0);
    return nodes;
  }

  heading(draft: DraftElement, sections: readonly string[]): Heading {
    return {
      depth: headingDepth(draft),
      text: headingText(draft),
      id: draft.attributes.id ?? '',
      explicit: sections.at(-1) === draft.attributes.id,
      sections,
      ...this.#context.locate(draft.at),
    };
  }

  /** `into` is a list of nodes, or an element in the making: neither ends in a string that is not text. */
  #add(
    parent: DraftElement,
    drafts: readonly Draft[],
    into: unknown[],
    sections: readonly string[],
    depth: number,
  ): void {
    if (depth > 2 * LIMITS.nesting) throw tooDeep(parent.at);
    for (const draft of drafts) {
      if (typeof draft !== 'string') {
        if (draft.pending) this.#add(parent, draft.children, into, sections, depth + 1);
        else into.push(this.#element(parent, draft, sections, depth + 1));
      } else if (typeof into.at(-1) === 'string') into[into.length - 1] += draft;
      else if (draft) into.push(draft);
    }
  }

  #element(parent: DraftElement, draft: DraftElement, outer: readonly string[], depth: number): TreeElement {
    const { attributes } = draft;
    const { locate } = this.#context;
    const section = attributes['data-section'];
    const sections = section ? [...outer, section] : outer;
    if (headingDepth(draft)) this.headings.push(this.heading(draft, sections));
    else if (attributes.id && !draft.alias) this.ids.add(attributes.id);
    if (draft.hashtag) this.tags.add(draft.hashtag);
    if (draft.targets) {
      for (const [name, { at, ...target }] of Object.entries(draft.targets)) {
        attributes[name] = String(this.references.push({ ...target, ...locate(at), sections }) - 1);
      }
    }
    if (draft.placeholder) {
      const block = parent.tag === 'p' && parent.children.length === 1;
      const count = this.placeholders.push({ text: draft.placeholder, block, ...locate(draft.at) });
      attributes['data-value'] = String(count - 1);
    }
    const node: TreeElement = [draft.tag, attributes];
    this.#add(draft, draft.children, node as unknown as unknown[], sections, depth);
    return node;
  }
}
