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

/** The drawing for a shortcode such as `material-sword`, if its set has one. */
export async function drawIcon(shortcode: string): Promise<TreeElement | undefined> {
  const [, prefix = '', name = ''] = ICON_NAME.exec(shortcode) ?? [];
  const set = (await SETS[prefix]?.())?.icons;
  const icon = set?.icons[set.aliases?.[name]?.parent ?? name];
  if (!set || !icon?.body) return undefined;
  const viewBox = `0 0 ${icon.width ?? set.width ?? 16} ${icon.height ?? set.height ?? 16}`;
  const { readDrawing } = await import('./drawing.ts');
  return readDrawing(`<svg viewBox="${viewBox}" aria-hidden="true">${icon.body}</svg>`);
}
