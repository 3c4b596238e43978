export const codes = {
  'unreadable-structure': 'A structural file is not UTF-8, cannot be opened, or lies outside the project.',
  'duplicate-definition':
    'Two encounters, nodes, choices, stages, steps, grants, unlocks or tables have one ID.',
  'conflicting-keys': 'Two keys of a definition contradict each other.',
  'ignored-key': 'A key has no effect where it stands.',
  'undeclared-name': "A trigger, fact, command, UI target, flag or key action is not in the config's list.",
  'missing-content': 'An encounter, node or journal entry has no `contentId`.',
  'missing-text': 'A choice has no label, or a step or hint has no text.',
  'unknown-content': 'A `contentId` or `data-wiki-id` names no article.',
  'derived-content': 'A `contentId` or `data-wiki-id` names a page that has no `id` of its own.',
  'content-not-in-game': 'A `contentId` or `data-wiki-id` names an article that does not ship in the game.',
  'unknown-section': 'A `contentId` names a section whose heading has no explicit `{#id}` in some language.',
  'unknown-encounter': 'A condition or an outcome names an encounter that does not exist there.',
};
