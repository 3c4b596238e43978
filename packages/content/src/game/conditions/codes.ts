export const codes = {
  'invalid-condition': 'A condition is empty, is written as an expression, or compares nothing.',
};
