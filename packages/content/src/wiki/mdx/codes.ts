export const codes = {
  'mdx-failed':
    'An `.mdx` page cannot be built. `check` finds faults of syntax; `build` and `dev` also run the page.',
  'mdx-unknown-id': 'An `.mdx` page names an article or a global encounter that does not exist.',
  'mdx-withheld':
    "An `.mdx` page opens an article or an encounter that `spoilers: 'omit'` keeps off the site.",
};
