config-failed:
  waylore.config.ts: |
    export default { triggers: [wolfSeen] };
config-unknown-code:
  waylore.config.ts: |
    export default { silence: { 'broken-links': ['old/**'] } };
folder-missing:
  mkdocs.yml: |
    docs_dir: pages
path-unmatched:
  waylore.config.ts: |
    export default { paths: { encounters: ['data/events/*.yaml'] } };
  docs/wiki/wolf.md: A wolf.
asset-missing:
  waylore.config.ts: |
    export default { site: { logo: 'art/logo.svg' } };
component-failed:
  waylore.config.ts: |
    export default { site: { components: { footer: 'Footer.astro' } } };
mkdocs-unreadable:
  mkdocs.yml: |
    nav: [index.md
  docs/index.md: Welcome.
files-unpublished:
  mkdocs.yml: |
    site_name: Field Notes
  docs/index.md: Welcome.
  docs/press-kit.txt: Our game.
mkdocs-ignored:
  mkdocs.yml: |
    plugins: [search, minify]
  docs/index.md: Welcome.
nav-missing:
  mkdocs.yml: |
    nav: [index.md, wolf.md]
  docs/index.md: Welcome.
redirect-missing:
  waylore.redirects.json: |
    { "wolf.md": "beasts/wolf.md" }
file-unreadable:
  waylore.redirects.json: |
    { "wolf.md": }
file-skipped:
  docs/wiki/wolf.md: { symlink: ../../../elsewhere/wolf.md }
file-too-large:
  docs/wiki/wolf.md: { repeat: "Howl. ", times: 3000000 }
file-encoding:
  docs/wiki/cave.md: { text: Höhle, encoding: latin1 }
metadata-invalid:
  docs/wiki/wolf.md: |
    ---
    id: wolf
    sortOrder: first
    ---
gameplay-key:
  docs/wiki/wolf.md: |
    ---
    id: wolf
    removeItem: water_skin
    ---
duplicate-id:
  docs/wiki/wolf.md: |
    ---
    id: wolf
    ---
  docs/wiki/grey-wolf.md: |
    ---
    id: wolf
    ---
duplicate-url:
  docs/wiki/wolf.md: A wolf.
  docs/wiki/wolf/index.md: Also a wolf.
url-case:
  docs/wiki/Beasts.md: All that hunts.
  docs/wiki/beasts/wolf.md: A wolf.
previous-id:
  docs/wiki/wolf.md: |
    ---
    previousIds: [dog]
    ---
translation-id:
  waylore.config.ts: |
    export default { locales: ['en', 'de'] };
  docs/wiki/cave.md: |
    ---
    id: cave
    ---
  docs/wiki/cave.de.md: |
    ---
    id: hoehle
    ---
translation-missing:
  waylore.config.ts: |
    export default { locales: ['en', 'de'] };
  docs/wiki/cave.md: "## Bats {#bats}"
  docs/wiki/cave.de.md: Eine Höhle.
translation-stale:
  waylore.config.ts: |
    export default { locales: ['en', 'de'] };
  docs/wiki/cave.md: Do not go in.
  docs/wiki/cave.de.md: Geh hinein.
  waylore.de.lock: |
    { "format": 1, "parts": { "cave#": [{ "from": "Go in.", "to": "45f58ebdf0" }] } }
broken-link:
  docs/wiki/wolf.md: It sleeps in a [den](den.md).
broken-anchor:
  docs/wiki/wolf.md: See [its tracks](#tracks).
broken-image:
  docs/wiki/wolf.md: "![A wolf](wolf.png)"
broken-related:
  docs/wiki/wolf.md: |
    ---
    related: [beasts.bear]
    ---
private-link:
  docs/wiki/wolf.md: It sleeps in a [den](den.md).
  docs/wiki/den.md: |
    ---
    draft: true
    ---
privacy-unclear:
  docs/wiki/den.md: |
    ---
    darft: true
    ---
ambiguous-link:
  docs/wiki/wolf.md: It sleeps in a [[den]].
  docs/wiki/north/den.md: A den.
  docs/wiki/south/den.md: Another den.
id-link:
  docs/wiki/wolf.md: It sleeps in a [den](places.den).
  docs/wiki/den.md: |
    ---
    id: places.den
    ---
wikilink:
  docs/wiki/wolf.md: |
    ---
    id: wolf
    ---
    It sleeps in a [[den]].
  docs/wiki/den.md: A den.
withheld-snippet:
  docs/wiki/wolf.md: --8<-- "den.md"
  docs/wiki/den.md: |
    ---
    id: den
    ---
  assets/data/unlocks.yaml: |
    - contentId: den
embed-cycle:
  docs/wiki/wolf.md: "![[den]]"
  docs/wiki/den.md: "![[wolf]]"
embed-limit:
  docs/wiki/pack.md: { repeat: "![[wolf]] ", times: 2001 }
  docs/wiki/wolf.md: A wolf.
move-unfinished:
  .waylore-move.json: '{ "revisions": [], "renames": [["a.md", "b.md"]] }'
