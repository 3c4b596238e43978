export const codes = {
  'endless-step': 'A step that can never be done stands before another, or in a lobby.',
};
