// The renderer reads only one spelling of a flowchart, and passes over what it cannot read: to it `A-->B`
// is one box. So a chart is read here, as Mermaid reads it, and written out again in that spelling.

const HEADER = /(?:graph|flowchart)(?:[ \t]+(TD|TB|BT|LR|RL))?(?![^\s;])/iy;
const GAP = /[\s;]*/y;
const END = /[ \t]*(?:[;\n]|%%.*|$)/y;
const KEPT = /(?:classDef|linkStyle|direction)[ \t][^;\n]*|end(?=[ \t]*(?:[;\n]|%%|$))/y;
const STYLED = /(style|class)[ \t]+([^\s,]+(?:, ?[^\s,]+)*)([^;\n]*)/y;
const UNSEEN = /(?:click[ \t]|accTitle|accDescr).*/y;
const SUBGRAPH = /subgraph[ \t]+([^;\n[]*)(?:\[(.*)\])?/y;

const ID = /[ \t]*([\p{L}\p{M}\p{N}\p{So}_]+(?:[-./'][\p{L}\p{M}\p{N}_]+)*)/uy;
const CLASS = /:::[\w-]*\w/y;
const AND = /[ \t]*&/y;
const SHAPES = ['((( )))', '([ ])', '(( ))', '[[ ]]', '[( )]', '{{ }}', '[ ]', '( )', '{ }', '> ]'].map(
  (pair) => {
    const [open = '', close = ''] = pair.split(' ');
    const [start, end] = [open, close].map((marks) => marks.replace(/[^>]/g, '\\$&'));
    return { open, close, pattern: new RegExp(`[ \\t]*${start}("[^"]*"|.+?)${end}`, 'y') };
  },
);
const NAMED_SHAPE = /@\{([^{}]*)\}/y;

const SHAFT = String.raw`-{2,}(?:[->]|[ox](?=[\s|]))|={2,}(?:[=>]|[ox](?=[\s|]))|-?\.+-(?:>|[ox](?=[\s|]))?|~{3,}`;
const LINK = new RegExp(
  String.raw`\s*(<|[ox](?=[-=]))?(?:(${SHAFT})|(?:--|==|-\.)(.{1,300}?)(${SHAFT}))(?:[ \t]*\|("[^"]*"|[^|\n]*)\|)?\s*`,
  'y',
);

/** Marks that would end a label early pass through the renderer as private characters. */
const CLOSERS = ')]}|';
const PRIVATE = '\uE000\uE001\uE002\uE003';

export function restoreClosers(markup: string): string {
  return markup.replace(/[\uE000-\uE003]/g, (mark) => CLOSERS.charAt(PRIVATE.indexOf(mark)));
}

function safeLabel(typed: string): string {
  const text = typed.trim().replace(/^"`?([^"]*?)`?"$|^\/(.*)\/$|^\\(.*)\\$/, '$1$2$3');
  return (
    text.replace(/[)\]}|]/g, (mark) => PRIVATE.charAt(CLOSERS.indexOf(mark))).replaceAll('\n', '<br>') || ' '
  );
}

function safeId(typed: string): string {
  return `_${typed.trim().replace(/[^a-z\d]/gi, (character) => `_${character.charCodeAt(0)}_`)}`;
}

function arrow([, tail, plain, between, closing, piped]: RegExpExecArray): string {
  const shaft = plain ?? closing ?? '';
  const [line, pointed] = shaft.includes('.')
    ? ['-.-', '-.->']
    : shaft.includes('=')
      ? ['===', '==>']
      : ['---', '-->'];
  const label = piped ?? between;
  return `${tail ? '<' : ''}${/[>ox]$/.test(shaft) ? pointed : line}${label ? `|${safeLabel(label)}|` : ''}`;
}

type Flowchart = { readonly text: string; readonly edges: number } | { readonly fault: string };

export function readFlowchart(text: string): Flowchart {
  let at = 0;
  /** Each statement as its words. A word that is a box's ID gets that box's shape when it is written. */
  const statements: string[][] = [];
  const shapes = new Map<string, string>();
  let openSubgraphs = 0;
  let edges = 0;

  function fault(start: number): Flowchart {
    return { fault: `"${text.slice(start, start + 60).split('\n')[0]}" cannot be read` };
  }

  function take(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = at;
    const match = pattern.exec(text);
    if (match) at = pattern.lastIndex;
    return match;
  }

  function readStatement(): string[] | undefined {
    if (take(UNSEEN)) return [];
    const [kept] = take(KEPT) ?? [];
    if (kept === 'end') openSubgraphs--;
    if (kept) return [kept];
    const [styled, keyword, ids = '', style] = take(STYLED) ?? [];
    if (styled) return [`${keyword} ${ids.split(',').map(safeId)}${style}`];
    const [subgraph, name = '', title = name] = take(SUBGRAPH) ?? [];
    if (!subgraph) return readChain();
    openSubgraphs++;
    return [`subgraph ${safeId(name)} [${safeLabel(title)}]`];
  }

  /** `A & B --> C -- text --> D`. */
  function readChain(): string[] | undefined {
    const words: string[] = [];
    for (let sources = 0; ; ) {
      let boxes = 0;
      do {
        const box = readBox();
        if (!box) return undefined;
        words.push(...(boxes++ > 0 ? ['&', box] : [box]));
      } while (take(AND));
      edges += sources * boxes;
      sources = boxes;
      const link = take(LINK);
      if (!link) return words;
      words.push(arrow(link));
    }
  }

  function readBox(): string | undefined {
    const name = take(ID)?.[1];
    if (name === undefined) return undefined;
    const id = safeId(name);
    const shape = readShape(name) ?? shapes.get(id) ?? `[${name}]`;
    shapes.set(id, shape + (take(CLASS)?.[0] ?? ''));
    return id;
  }

  function readShape(name: string): string | undefined {
    const settings = take(NAMED_SHAPE)?.[1];
    if (settings !== undefined)
      return `[${safeLabel(/label: *("[^"]*"|[^,]*)/.exec(settings)?.[1] ?? name)}]`;
    for (const { open, close, pattern } of SHAPES) {
      const label = take(pattern)?.[1];
      if (label !== undefined) return open + safeLabel(label) + close;
    }
    return undefined;
  }

  const header = take(HEADER);
  if (!header) return fault(0);
  while (take(GAP) && at < text.length) {
    const start = at;
    const statement = readStatement();
    if (!statement || !take(END) || openSubgraphs < 0) return fault(start);
    statements.push(statement);
  }
  if (openSubgraphs > 0) return { fault: 'a subgraph has no "end"' };
  const lines = statements.map((words) => words.map((word) => word + (shapes.get(word) ?? '')).join(' '));
  return { text: [`graph ${header[1] ?? 'TD'}`, ...lines].join('\n'), edges };
}
