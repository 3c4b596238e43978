/** What each code means, by the part that reports it. A part's examples are in `failing/`, under its name. */
export const codesByPart = {
  wiki: {
    'config-failed': 'The config throws, is not valid TypeScript, or has no default export.',
    'config-unknown-code': 'The config silences a code that no diagnostic has.',
    'folder-missing': 'The settings name a folder that is not inside the project.',
    'path-unmatched': "One of the config's `paths` matches nothing.",
    'asset-missing': 'The settings name a logo, favicon or stylesheet that the project does not have.',
    'component-failed':
      'A file of `site.components` does not exist. `build` and `dev` also report one that cannot be built or that throws, and that Astro is not installed.',
    'mkdocs-unreadable': '`mkdocs.yml` or `zensical.toml` cannot be read.',
    'files-unpublished': 'MkDocs would publish files that nothing links to, and Waylore does not.',
    'mkdocs-ignored': 'Lists what `mkdocs.yml` or `zensical.toml` asks for that has no effect in Waylore.',
    'nav-missing': 'The navigation names a page that does not exist.',
    'redirect-missing': 'A redirect leads to a page that does not exist.',
    'move-unfinished': 'A command was killed while it wrote files. The next such command puts them in order.',
    'file-unreadable': 'A page, or the record of moved pages, cannot be read.',
    'file-skipped':
      'A folder cannot be listed, a symlink leads nowhere or out of the project, a page gives way to one that names its language, MDX pages are not turned on, or a config is not the one that is read.',
    'file-too-large': 'A page is larger than 16 MB.',
    'file-encoding': 'A page is not saved as UTF-8.',
    'metadata-invalid': 'A frontmatter key that Waylore knows has a value of the wrong kind.',
    'gameplay-key': 'The frontmatter of an article has a key that belongs in a structural file.',
    'duplicate-id': 'Two articles have the same ID.',
    'duplicate-url': 'Two pages would be published at the same URL.',
    'url-case': 'Two URLs differ only in letter case, so one of them is changed.',
    'previous-id': 'A former ID belongs to another article, or stands in a page that has no ID.',
    'translation-id': 'A translation has another ID than its original.',
    'translation-missing': 'A translation lacks a section, so its readers get the original of that section.',
    'translation-stale': 'An original changed after its translation did.',
    'broken-link': 'A link leads to no page or file.',
    'broken-anchor': 'A link names a heading or block that its page does not have.',
    'broken-image': 'An image, a cover or another embedded file does not exist.',
    'broken-related': '`related` names an article that does not exist.',
    'private-link': 'A link leads to a file that is not published.',
    'privacy-unclear': 'A file may be meant as a draft, and is kept private until it says so clearly.',
    'ambiguous-link': 'A wikilink fits two files equally well.',
    'id-link': "A link gives an article's ID in place of its file; `check --fix` mends it.",
    wikilink: 'An article with an ID uses a wikilink; `check --fix` mends it.',
    'withheld-snippet':
      'A snippet includes a script, or an article that an unlock withholds, in whole or in part.',
    'embed-cycle': 'A page embeds itself, directly or through others.',
    'embed-limit': 'The embeds of a page are past the limit on their number, size or depth.',
  },

  markdown: {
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
    'marks-shown': 'Marks of Markdown, such as `**`, are not read where they stand, and reach the reader.',
    'syntax-unsupported': 'A page uses syntax that is shown as it was typed, such as a kind of diagram.',
  },

  mdx: {
    'mdx-failed':
      'An `.mdx` page cannot be built. `check` finds faults of syntax; `build` and `dev` also run the page, for which Astro must be installed.',
    'mdx-unknown-id': 'An `.mdx` page names an article or a global encounter that does not exist.',
    'mdx-withheld':
      "An `.mdx` page opens a conversation, or an article or an encounter that `spoilers: 'omit'` keeps off the site.",
  },

  yaml: {
    'data-syntax': 'A YAML or JSON file cannot be read.',
    'data-unquoted': 'A value needs quotes for YAML to read it as it was typed; `check --fix` mends it.',
    'data-limit': 'A YAML or JSON file is past the limit on size, nesting or aliases.',
    'data-duplicate-key': 'A mapping gives one key twice.',
    'data-unknown-key': 'A key is misspelt, or has no meaning where it stands.',
    'data-missing-key': 'A required key is absent.',
    'data-invalid': 'A value is of the wrong kind, or out of range.',
  },

  game: {
    'structure-skipped':
      'A file looks meant as a structural one, but its extension, name or folder keeps it from being read.',
    'unreadable-structure': 'A structural file is not UTF-8, cannot be opened, or lies outside the project.',
    'duplicate-definition':
      'Two encounters, nodes, choices, objectives, stages, steps, grants, unlocks or tables have one ID.',
    'conflicting-keys': 'Two keys of a definition contradict each other.',
    'ignored-key': 'A key has no effect where it stands.',
    'undeclared-name': "A trigger, fact, command, UI target, flag or key action is not in the config's list.",
    'missing-content': 'An encounter, node or journal entry has no `contentId`.',
    'missing-text': 'A choice has no label, or a step or hint has no text.',
    'unknown-content': 'A `contentId` or `data-wiki-id` names no article.',
    'derived-content': 'A `contentId` or `data-wiki-id` names a page that has no `id` of its own.',
    'content-not-in-game': 'A `contentId` or `data-wiki-id` names an article that does not ship in the game.',
    'unknown-section':
      'A `contentId` names a section whose heading has no explicit `{#id}` in some language.',
    'unknown-encounter': 'A condition or an outcome names an encounter that does not exist there.',
  },

  conditions: {
    'invalid-condition': 'A condition is empty, is written as an expression, or compares nothing.',
  },

  encounters: {
    'unknown-node': '`next` or `startNode` names no node of the encounter.',
    'unreachable-node': 'No choice leads to a node.',
    'inescapable-dialog':
      'A conversation has no way to its end, or an encounter demands a choice and has no sure one.',
    'encounter-loop': 'Encounters open each other as they end, in a ring.',
    'misspelt-outcome':
      "An outcome's type is nearly one of Waylore's own, and so goes to the game as a command. Or `event/setFlag` is given a sum, as `+1`.",
    'misspelt-flag': 'No outcome sets a flag, and one sets a flag of nearly that name.',
  },

  conversations: {
    'unknown-speaker':
      '`speakers` names no article, or a line starts with a name that is nearly, or not, one of the speakers.',
    'unknown-mood': "A line gives a mood that is not among its speaker's `portraits`.",
    'unknown-topic': 'A topic is no section of the script, or `chose` names no choice of the encounter.',
    'unknown-objective': 'A condition names an objective that does not exist.',
    'unused-section': 'Nothing shows a script, or a section of one.',
    'branch-default': 'The last of a list of branches has a test, or an earlier one has none.',
    'impossible-choice': 'The `requires` of a choice or a topic can never hold.',
    'misused-script': 'An unlock or a `data-wiki-id` names a script, which is no part of the wiki.',
  },

  strings: {
    'unknown-string': "A key is not in the default language's string file.",
    'stray-string':
      'A translation has a key that the default language lacks, or is in no language of the project.',
  },

  translation: {
    'translation-file': 'A file given to `import-text` cannot be read as PO or CSV.',
    'translation-damaged':
      'A translation has lost a link, a value or its speaker, or would not stay one unit.',
    'translation-skipped': 'A translation was not imported, since the project has changed after the export.',
  },

  tables: {
    'misspelt-value': 'Braces open with nearly `data.`, `key.`, `fact.` or `flag.`, and so stay text.',
    'failed-formula': "A cell holds a spreadsheet's error, such as `#DIV/0!`.",
    'duplicate-row': 'Two rows of a table have one `id`.',
    'unknown-data': 'A `{{data.…}}` path or column is in no data table.',
    'data-not-text': 'A row or table stands inside a sentence, or a single value is given columns.',
    'invalid-infobox': '`infobox` is neither a mapping nor the path of a row.',
  },

  tutorial: {
    'endless-step': 'A step that can never be done stands before another, or in a lobby.',
  },

  ledger: {
    'vanished-id': 'An ID in `waylore.lock` is gone, and is neither renamed nor retired.',
    'invalid-rename': 'A line of the renames file leads to nothing, or its former name is still in use.',
    'newer-lock': '`waylore.lock` was written by a later version of Waylore.',
  },

  world: {
    'world-missing': "The world's folder does not exist, or holds no room, item, encounter or ending.",
    'world-note': "A file in a kind's folder has no frontmatter, so it is passed over as a note.",
    'world-duplicate-id': 'Two files of one kind have the same ID.',
    'world-unknown-reference': 'A key refers to a room, item, encounter or other entry that does not exist.',
    'world-near-miss': 'An unknown key is kept, but looks like a slip for a known one.',
    'world-reserved-key': 'A frontmatter key has a name that the compiled world uses for something else.',
    'world-missing-section': 'A file lacks a `## key` section that its kind requires.',
    'world-duplicate-section': 'A file has the same `## key` section twice.',
    'world-stray-prose': 'Prose stands above the first section of a file that shows only its sections.',
    'world-incomplete-lock': 'A locked exit lacks its destination, its requirement or its text.',
    'world-unknown-narration': 'A state machine refers to a section that the encounter does not have.',
    'world-orphaned-section': "No state machine refers to a section of an encounter's file.",
    'world-unknown-phase': 'An encounter starts in, or goes to, a phase that it does not have.',
    'world-machine-mismatch': "An encounter's frontmatter and its state machine in the config disagree.",
    'world-no-machine': 'An encounter has no phases, in its frontmatter or in the config.',
    'world-misplaced-encounter': 'The room that an encounter starts in does not name that encounter.',
    'world-undeclared-flag': 'A world declares its flags, and uses one that is not among them.',
    'world-unset-flag': 'A world declares no flags, and reads one that nothing sets.',
    'world-no-start': 'A world has no starting room, so it can be neither played nor searched.',
    'world-unreachable-room': 'No route leads to a room.',
    'world-unreachable-item': 'No route leads to an item.',
    'world-unreachable-ending': 'No route leads to an ending.',
    'world-key-behind-door': 'What opens a locked exit can be had only beyond that exit.',
    'world-shadowed-ending': 'Another ending always fires in place of this one.',
    'world-search-budget': 'The search for routes ran out of steps before it had an answer for everything.',
  },
};

type Parts = typeof codesByPart;

export type Code = { [Part in keyof Parts]: keyof Parts[Part] }[keyof Parts];

/** What each diagnostic's code means. */
export const codes: Readonly<Record<Code, string>> = Object.assign({}, ...Object.values(codesByPart));
