export const codes = {
  'frontmatter-unreadable':
    'Frontmatter is never closed, is not YAML, or is not a mapping of keys to values.',
  'frontmatter-unquoted': 'A frontmatter value is not valid YAML as typed; `check --fix` mends it.',
  'page-unreadable':
    'A page cannot be read, as when it is past a limit on size, nesting, snippets or table cells.',

  'html-dropped': 'An element, attribute, style or address is not allowed in a page, and was left out.',
  'duplicate-anchor': 'Two headings of one page have the same explicit `{#id}`.',
  'comment-unclosed': 'A comment is never closed, so the rest of the page is hidden.',
  'snippet-missing': 'A `--8<--` snippet names a file or section that cannot be included.',
  'math-unreadable': 'A formula is not TeX that can be read, and is shown as code.',
  'diagram-unreadable': 'A Mermaid diagram has a fault in it, and is shown as code.',
  'syntax-unsupported': 'A page uses syntax that is shown as it was typed, such as a kind of diagram.',
} as const;

export type Code = keyof typeof codes;
