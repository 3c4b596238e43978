import { withoutComments } from '../../yaml/comments.ts';
import { addClass, type DraftElement } from '../draft.ts';
import { words } from '../tree.ts';

export const HTML_TAGS =
  words(`a abbr address article aside audio b bdi bdo big blockquote br caption center cite
  code col colgroup dd del details dfn div dl dt em figcaption figure font footer h1 h2 h3 h4 h5 h6 header hgroup
  hr i iframe img input ins kbd li mark meter nav ol p picture pre progress q rb rp rt ruby s samp section small
  source span strike strong sub summary sup table tbody td tfoot th thead time tr track tt u ul var video wbr`);

export const SVG_TAGS = words(`svg g defs title desc path rect circle ellipse line polyline polygon text tspan
  marker clipPath mask pattern linearGradient radialGradient stop`);

export const MATH_TAGS = words(`math mi mn mo ms mtext mspace mrow mfrac msqrt mroot mstyle merror mpadded
  mphantom menclose msub msup msubsup munder mover munderover mmultiscripts mprescripts none mtable mtr mtd
  semantics annotation`);

/** Elements whose content is not for reading. Any other that is not allowed leaves its content behind. */
export const DROPPED_WHOLE =
  words(`script style template noscript noembed noframes title textarea select iframe
  xmp plaintext foreignObject annotation-xml`);

const HTML_ATTRIBUTES = words(`abbr align alt autoplay border cellpadding cellspacing checked class color
  colspan controls datetime decoding default dir disabled download face headers height hidden high hreflang id
  kind label lang loading loop low max media min muted open optimum playsinline preload reversed role rowspan
  scope size span srclang start title translate type valign value width`);

const SVG_ATTRIBUTES = words(`class id role viewBox preserveAspectRatio width height x y x1 y1 x2 y2 cx cy
  r rx ry dx dy d points transform opacity fill fill-opacity fill-rule clip-rule clip-path mask stroke
  stroke-width stroke-opacity stroke-linecap stroke-linejoin stroke-dasharray stroke-dashoffset
  stroke-miterlimit font-family font-size font-style font-weight text-anchor text-decoration dominant-baseline
  marker-start marker-mid marker-end markerWidth markerHeight markerUnits refX refY orient offset stop-color
  stop-opacity gradientUnits gradientTransform patternUnits`);

const MATH_ATTRIBUTES = words(`class id display displaystyle scriptlevel mathvariant stretchy symmetric
  fence separator form largeop movablelimits accent accentunder lspace rspace minsize maxsize linethickness
  width height depth voffset columnalign columnspan rowspan notation encoding`);

/** Attributes that only steer another tool or that are set here, so that leaving them out loses nothing. */
const IGNORED_ATTRIBUTES = words(`markdown data-toc-label data-preview data-search-exclude xmlns
  xmlns:xlink version rel sizes frameborder allow allowfullscreen referrerpolicy sandbox scrolling`);

/** What an embedded player needs. A frame cannot lead the page elsewhere, or use the camera. */
export const FRAME_ATTRIBUTES = {
  sandbox: 'allow-scripts allow-same-origin allow-popups allow-presentation',
  allow: 'fullscreen; picture-in-picture; encrypted-media',
  loading: 'lazy',
} as const;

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

function isHarmlessValue(value: string): boolean {
  if (/[\\<>{}@]|\/\*/.test(value)) return false;
  return Array.from(value.matchAll(/(?<![\w-])([\w-]+)\(/g)).every(([, name = '']) =>
    HARMLESS_FUNCTIONS.has(name.toLowerCase()),
  );
}

/** The harmless declarations of a `style` attribute. `drop` hears the property of each other one. */
function harmlessStyle(style: string, drop: (property: string) => void): string {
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

export type Language = 'html' | 'svg' | 'math';

const ATTRIBUTES = { html: HTML_ATTRIBUTES, svg: SVG_ATTRIBUTES, math: MATH_ATTRIBUTES } as const;
const PAINTED = /^(?:fill|stroke|mask|clip-path|marker-\w+)$/;
const LOCAL_URL = /^url\(#[\w-]+\)$/;

/**
 * Sets an attribute that an author wrote, if it is harmless. No `data-*` is, so none of the compiler's
 * can be forged. `drop` hears what is left out, as the subject of a sentence.
 */
export function setAttribute(
  owner: DraftElement,
  name: string,
  value: string,
  drop: (subject: string) => void,
  language: Language = 'html',
): void {
  if (name === 'class') addClass(owner, value);
  else if (name === 'style') {
    const style = harmlessStyle(value, (property) => drop(`The style "${property}"`));
    if (style) owner.attributes.style = style;
  } else if (owner.tag === 'a' && name === 'name') owner.attributes.id ??= value;
  else if (owner.tag === 'a' && name === 'target') {
    if (value === '_blank') Object.assign(owner.attributes, { target: value, rel: 'noopener' });
  } else if (PAINTED.test(name) && !LOCAL_URL.test(value) && !isHarmlessValue(value)) {
    drop(`The attribute "${name}"`);
  } else if (ATTRIBUTES[language].has(name) || /^aria-[a-z]+$/.test(name))
    owner.attributes[name] = withoutComments(value);
  else if (!IGNORED_ATTRIBUTES.has(name)) drop(`The attribute "${name}"`);
}
