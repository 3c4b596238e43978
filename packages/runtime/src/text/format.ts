/**
 * Words in a structural file: as typed, or the key of a string. Either may hold `{{key.action}}`,
 * `{{flag.name}}`, `{{fact.name}}` and `{{fact.name|fallback}}`, which are filled in while playing.
 */
export type Text = string | { readonly key: string };
