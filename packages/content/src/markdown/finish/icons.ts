import type { TreeElement } from '@waylore/runtime';

interface IconSet {
  readonly width?: number;
  readonly height?: number;
  readonly icons: Readonly<
    Record<string, { readonly body: string; readonly width?: number; readonly height?: number }>
  >;
  readonly aliases?: Readonly<Record<string, { readonly parent: string }>>;
}

/** The sets that Zensical ships, by the prefix of their shortcodes. */
const SETS: Readonly<Record<string, () => Promise<{ icons: IconSet }>>> = {
  material: () => import('@iconify-json/mdi'),
  lucide: () => import('@iconify-json/lucide'),
  octicons: () => import('@iconify-json/octicon'),
  simple: () => import('@iconify-json/simple-icons'),
  'fontawesome-solid': () => import('@iconify-json/fa7-solid'),
  'fontawesome-regular': () => import('@iconify-json/fa7-regular'),
  'fontawesome-brands': () => import('@iconify-json/fa7-brands'),
};

export const ICON_NAME = new RegExp(`^(${Object.keys(SETS).join('|')})-([a-z\\d-]+)$`);

/** The SVG of one of the project's own icons. */
export type OwnIcons = (shortcode: string) => string | undefined;

/** The drawing for a shortcode such as `material-sword`, if the project or its set has one. */
export async function drawIcon(shortcode: string, own?: OwnIcons): Promise<TreeElement | undefined> {
  const markup = own?.(shortcode) ?? (await markupOf(shortcode));
  const drawing = markup && (await import('./drawing.ts')).readDrawing(markup);
  if (!drawing) return undefined;
  const [tag, { width, height, viewBox = `0 0 ${width} ${height}`, ...others }, ...shapes] = drawing;
  return [tag, { viewBox, ...others, 'aria-hidden': 'true' }, ...shapes];
}

async function markupOf(shortcode: string): Promise<string | undefined> {
  const [, prefix = '', name = ''] = ICON_NAME.exec(shortcode) ?? [];
  const set = (await SETS[prefix]?.())?.icons;
  const icon = set?.icons[set.aliases?.[name]?.parent ?? name];
  if (!set || !icon?.body) return undefined;
  const viewBox = `0 0 ${icon.width ?? set.width ?? 16} ${icon.height ?? set.height ?? 16}`;
  return `<svg viewBox="${viewBox}">${icon.body}</svg>`;
}
