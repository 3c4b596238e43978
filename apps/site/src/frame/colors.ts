import type { SiteSettings } from '@waylore/content';

/** The names in Material's palette that CSS lacks or means otherwise. The theme keeps only their hue. */
const PALETTE = new Map([
  ['pink', '#d81b60'],
  ['deep-purple', '#6a45b8'],
  ['indigo', '#3f51b5'],
  ['blue', '#1e88e5'],
  ['light-blue', '#039be5'],
  ['light-green', '#7cb342'],
  ['lime', '#c0ca33'],
  ['amber', '#ffb300'],
  ['deep-orange', '#f4511e'],
  ['brown', '#795548'],
  ['blue-grey', '#546e7a'],
]);

/** Anything else could end the declaration, or load something. */
const COLOR = /^(#[\da-f]{3,8}|[a-z]+|(rgba?|hsla?|hwb|(ok)?l(ab|ch)|color)\([\w\s.,%/+-]*\))$/i;

function declaration(property: string, name: string | undefined): string[] {
  // With `custom`, Material's users set the colour in their own stylesheet, which the theme reads.
  if (!name || name === 'custom') return [];
  const color = PALETTE.get(name.replace(' ', '-')) ?? name;
  return COLOR.test(color) ? [`${property}:${color}`] : [];
}

export function colorStyle({ primary, accent }: SiteSettings['colors']): string | undefined {
  return (
    [...declaration('--brand', primary), ...declaration('--brand-accent', accent)].join(';') || undefined
  );
}
