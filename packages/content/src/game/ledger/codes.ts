export const codes = {
  'vanished-id': 'An ID in `waylore.lock` is gone, and is neither in a `previousIds` nor retired.',
  'newer-lock': '`waylore.lock` was written by a later version of Waylore.',
};
