export const codes = {
  'unknown-data': 'A `{{data.…}}` path or column is in no data table.',
  'data-not-text': 'A row or table stands inside a sentence, or a single value is given columns.',
  'invalid-infobox': '`infobox` is neither a mapping nor the path of a row.',
};
