/** The lines that the renderer draws of one kind of diagram. It passes over any other in silence. */
interface Grammar {
  readonly statements: readonly RegExp[];
  /** Rewrites what Mermaid allows as the renderer needs it. */
  readonly respell?: (text: string) => string;
  /** The lines between `{` and `}`, where those are no statements. */
  readonly members?: { readonly opening: RegExp; readonly line: RegExp };
}

/** The renderer's patterns take more than linear time. */
const MAX_LINE = 500;

/** These change only a diagram's looks, so nothing is lost with them. */
const LOOKS =
  /^(?:direction|style|classDef|cssClass|linkStyle|click|links?|callback|hide|autonumber|(?:de)?activate|accTitle|accDescr)(?:[\s:]|$)/;

const STATE: Grammar = {
  statements: [
    /^(?:\[\*\]|[\w\p{L}-]+)\s*-->\s*(?:\[\*\]|[\w\p{L}-]+)(?:\s*:.+)?$/u,
    /^[\w\p{L}-]+\s*:.+$/u,
    /^state\s+(?:"[^"]+"\s+as\s+)?[\w\p{L}]+\s*(?:\{|<<(?:fork|join|choice)>>)?$/u,
    /^class\s|^\}$/,
  ],
};

const SEQUENCE: Grammar = {
  statements: [
    /^(?:participant|actor)\s+\S+(?:\s+as\s.+)?$/,
    /^note\s+(?:left of|right of|over)\s[^:]+:.+$/i,
    /^(?:loop|alt|opt|par|critical|break|rect|box|else|and)(?:\s|$)|^end$/,
    // A sender whose name starts like a keyword is taken for that keyword.
    /^(?!loop|alt|opt|par|critical|break|rect)\S+?\s*--?(?:>>?|[)x])\s*\S+?\s*:.+$/,
  ],
  respell: (text) => text.replace(/^([^:\n]*-[>)x]>?) ?([+-]) /gm, '$1$2'),
};

const CLASS: Grammar = {
  statements: [
    /^(?:namespace\s+\S+\s*\{|\})$/,
    /^class\s+\S+?(?:\s*~\w+~)?\s*(?:\{\s*<<\w+>>\s*\})?$/,
    /^\S+\s+(?:"[^"]*"\s+)?(?:(?:<\|?|[*o])?--|--(?:\|?>|[*o])|<\|?\.\.|\.\.\|?>)\s+(?:"[^"]*"\s+)?\S+?(?:\s*:.+)?$/,
    /^\S+?\s*:(?!.*(?:--|\.\.\|?>)).+$/,
  ],
  respell: (text) =>
    text.replace(/^([ \t]*\w+) ?(<\|?--|\*--|--\|?>|--\*|<\|?\.\.|\.\.\|?>) ?(?=\w)/gm, '$1 $2 '),
  members: { opening: /^class\s.*\{$/, line: /./ },
};

const ER: Grammar = {
  statements: [/^\S+\s+(?:\|[|o]|o[|{]|\}\|)(?:--|\.\.)(?:\|[|o{]|o[|{])\s+\S+\s*:.+$/],
  respell: (text) => text.replace(/(?<= )\}o(?=--|\.\.)/g, 'o{'),
  members: { opening: /^\S+\s*\{$/, line: /^\S+\s+\S/ },
};

const NUMBER = String.raw`-?\d+(?:\.\d+)?`;
const XY: Grammar = {
  statements: [
    /^(?:title|y-axis)\s+"[^"]+"$/,
    /^x-axis\s+(?:"[^"]*"\s*)?\[[^\]]+\]$/,
    new RegExp(String.raw`^[xy]-axis\s+(?:"[^"]*"\s+)?${NUMBER}\s*-->\s*${NUMBER}$`),
    /^(?:bar|line)\s+\[[-+\d.,\s]+\]$/,
  ],
};

const GRAMMARS = new Map([
  ['stateDiagram', STATE],
  ['stateDiagram-v2', STATE],
  ['sequenceDiagram', SEQUENCE],
  ['classDiagram', CLASS],
  ['erDiagram', ER],
  ['xychart', XY],
  ['xychart-beta', XY],
]);

export function grammarOf(kind: string): Grammar | undefined {
  return GRAMMARS.get(kind);
}

/** The first line below a diagram's heading that its drawing would lack. */
export function undrawnLine(text: string, { statements, members }: Grammar): string | undefined {
  let isInside = false;
  return (text.match(/\S(?:.*\S)?/g) ?? []).slice(1).find((line) => {
    if (line.length > MAX_LINE) return true;
    if (isInside) {
      isInside = line !== '}';
      return isInside && !members?.line.test(line);
    }
    isInside = members?.opening.test(line) ?? false;
    return !isInside && !LOOKS.test(line) && !statements.some((each) => each.test(line));
  });
}
