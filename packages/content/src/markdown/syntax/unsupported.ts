import { extentOf, type Syntax } from './syntax.ts';

/** Syntax of other tools, and slips, that stay on the page as they were typed. */
const KINDS: readonly (readonly [name: string, pattern: RegExp])[] = [
  ['Template tags such as {% include %} are', /\{%-? ?(?:if|for|include|set|raw|macro|block|extends)\b/],
  ['Macros such as {{ name() }} are', /\{\{ ?\w+\(/],
  ['Templater commands are', /<%[*_-]? ?tp\./],
  ['Includes such as {! file !} are', /\{(?<=^\{)[!*].*[!*]\}$/m],
  [
    'An import, outside an MDX page, is',
    /import(?<=^import) (?:[\w{*][^\n]* from )?['"][^'"\n]+['"];?[ \t]*$/m,
  ],
  ['A block that opens with ":::" and is never closed is', /:::(?<=^[ \t]*:::) ?[a-z]/m],
  ['A no-break space after the mark of a heading or list is', /\u00a0(?<=^(?:#{1,6}|[-+]|\d{1,9}\.)\u00a0)/m],
  ['Critic Markup is', /\{(?:\+\+|--|~~|>>)/],
];

export const unsupported: Syntax = {
  inline(prose, context) {
    for (const [name, pattern] of KINDS) {
      const match = pattern.exec(prose.text);
      const message = `${name} not supported, and shown as typed.`;
      if (match) context.warn('syntax-unsupported', extentOf(match, prose), message);
    }
    return [];
  },
};
