import { words } from '../tree.ts';

/** Properties that change how an element looks, and cannot lift it out of the article. */
const HARMLESS_PROPERTY = new RegExp(
  `^(?:--[\\w-]+|(?:${[
    'align|aspect|background|border|box|break|caption|clear|color|column|columns|direction|display|fill|filter',
    'flex|float|font|gap|grid|height|hyphens|image|justify|letter|line|list|margin|math|max|min|object|opacity',
    'order|outline|overflow|padding|place|row|ruby|stop|stroke|table|text|vertical|visibility|white|width',
    'word|writing',
  ].join('|')})(?:-[a-z-]+)?)$`,
);

/** Functions that only compute. Those that fetch, such as `url` and `image-set`, are not among them. */
const HARMLESS_FUNCTIONS =
  words(`rgb rgba hsl hsla hwb lab lch oklab oklch color color-mix light-dark var calc min
  max clamp minmax repeat fit-content linear-gradient radial-gradient conic-gradient repeating-linear-gradient
  blur brightness contrast drop-shadow grayscale hue-rotate invert opacity saturate sepia`);

export function isHarmlessValue(value: string): boolean {
  if (/[\\<>{}@]|\/\*/.test(value)) return false;
  return Array.from(value.matchAll(/(?<![\w-])([\w-]+)\(/g)).every(([, name = '']) =>
    HARMLESS_FUNCTIONS.has(name.toLowerCase()),
  );
}

/** The harmless declarations of a `style` attribute. `drop` hears the property of each other one. */
export function harmlessStyle(style: string, drop: (property: string) => void): string {
  const kept: string[] = [];
  for (const declaration of style.split(';')) {
    const colon = declaration.indexOf(':');
    if (colon < 0) continue;
    const typed = declaration.slice(0, colon).trim();
    const property = typed.startsWith('--') ? typed : typed.toLowerCase();
    const value = declaration.slice(colon + 1).trim();
    if (HARMLESS_PROPERTY.test(property) && isHarmlessValue(value)) kept.push(`${property}: ${value}`);
    else drop(property);
  }
  return kept.join('; ');
}
