export const codes = {
  'unknown-node': '`next` or `startNode` names no node of the encounter.',
  'unreachable-node': 'No choice leads to a node.',
  'inescapable-dialog': 'An encounter demands a choice, and has no sure way to its end.',
  'encounter-loop': 'Encounters open each other as they end, in a ring.',
  'misspelt-outcome':
    "An outcome's type is nearly one of Waylore's own, and so goes to the game as a command.",
};
