mdx-failed:
  waylore.config.ts: "export default { mdx: true };"
  index.mdx: <b>Never closed
mdx-unknown-id:
  waylore.config.ts: "export default { mdx: true };"
  index.mdx: Learn to [travel](gameplay.travel).
mdx-withheld:
  waylore.config.ts: "export default { mdx: true, site: { spoilers: 'omit' } };"
  docs/wiki/index.mdx: <button data-open-article="den">The den</button>
  docs/wiki/den.md: |
    ---
    id: den
    ---
  assets/data/unlocks.yaml: |
    - contentId: den
