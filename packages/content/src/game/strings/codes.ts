export const codes = {
  'unknown-string': "A key is not in the default language's string file.",
  'stray-string':
    'A translation has a key that the default language lacks, or is in no language of the project.',
};
