export const codes = {
  'data-syntax': 'A YAML or JSON file cannot be read.',
  'data-limit': 'A YAML or JSON file is past the limit on size, nesting or aliases.',
  'data-duplicate-key': 'A mapping gives one key twice.',
  'data-unknown-key': 'A key is misspelt, or has no meaning where it stands.',
  'data-missing-key': 'A required key is absent.',
  'data-invalid': 'A value is of the wrong kind, or out of range.',
};
