import { type Draft, element, standIn } from '../draft.ts';
import { ICON_NAME } from '../finish/icons.ts';
import { OWN_ICON } from '../page.ts';
import { type Syntax, tokensOf } from './syntax.ts';

const SHORTCODE =
  /:(?<![a-z\d]:)(?:[a-z][a-z\d_+-]{0,80}|[+-]1|100|1234|8ball|\d[a-z]{2}_[a-z_]{1,20}):(?![a-z\d])/g;

let byName: Promise<ReadonlyMap<string, string>> | undefined;

/** GitHub's names, and each emoji's description, from which most of Zensical's other names come. */
function loadEmoji(): Promise<ReadonlyMap<string, string>> {
  byName ??= import('gemoji').then(
    ({ gemoji }) =>
      new Map([
        ...gemoji.map(
          ({ emoji, description }) => [description.toLowerCase().replace(/\W+/g, '_'), emoji] as const,
        ),
        ...gemoji.flatMap(({ emoji, names }) => names.map((name) => [name, emoji] as const)),
      ]),
  );
  return byName;
}

/** `flag_de` is the two regional letters D and E. */
function flag(name: string): string | undefined {
  const country = /^flag_([a-z]{2})$/.exec(name)?.[1];
  return country?.replace(/./g, (letter) => String.fromCodePoint(0x1f1e6 + letter.charCodeAt(0) - 97));
}

/** `:smile:` becomes its character. `:material-sword:` is drawn when the tree is finished. */
export const emoji: Syntax = {
  inline(prose, { options: { icons = {} } }) {
    if (prose.text.search(SHORTCODE) < 0) return [];
    return loadEmoji().then((characters) =>
      tokensOf(prose, SHORTCODE, (raw) => {
        const name = raw.slice(1, -1);
        if (Object.hasOwn(icons, name))
          return element('span', { class: 'icon twemoji', [OWN_ICON]: name }, [raw]);
        if (ICON_NAME.test(name)) return element('span', { class: 'icon twemoji', 'data-icon': name });
        const character = characters.get(name) ?? flag(name);
        return character && element('span', { class: 'emoji' }, [character]);
      }),
    );
  },
};

const SYMBOLS: Readonly<Record<string, string>> = {
  '(tm)': '™',
  '(c)': '©',
  '(r)': '®',
  'c/o': '℅',
  '+/-': '±',
  '=/=': '≠',
  '<-->': '↔',
  '-->': '→',
  '<--': '←',
  // Unicode spells each of these as its digits around a fraction slash.
  ...Object.fromEntries(
    Array.from('½¼¾⅓⅔⅕⅖⅗⅘⅙⅚⅛⅜⅝⅞', (sign) => [sign.normalize('NFKD').replace('⁄', '/'), sign]),
  ),
};

const SYMBOL =
  /\(tm\)|\((?<!\w\()[cr]\)|\bc\/o\b|\+\/-|=\/=|<-->|--(?<![-!]--)>|<(?<!8<)--(?!-)|\d(?<![\w/.]\d)(?:\/\d(?![\w/])|\d{0,8}(?:st|nd|rd|th)\b)/g;

/** Zensical's `(c)`, `-->`, `1/2` and `1st`. */
export const smartSymbols: Syntax = {
  inline(prose) {
    let lettered: boolean | undefined;
    return tokensOf(prose, SYMBOL, (raw, { index }) => {
      if (/^\d+[a-z]/.test(raw))
        return standIn('ordinal', '', [raw.slice(0, -2), element('sup', {}, [raw.slice(-2)])]);
      lettered ??= prose.text.includes('(b)');
      const closesComment =
        raw === '-->' && prose.source.text.slice(Math.max(0, index - 200), index).includes('<!--');
      return (raw === '(c)' && lettered) || closesComment ? undefined : SYMBOLS[raw];
    });
  },
};

const KEY = String.raw`(?:[\w-]+|"[^"\n]{1,40}"|'[^'\n]{1,40}')`;
const CHORD = new RegExp(String.raw`\+\+(?<![\w+]\+\+)${KEY}(?:\+${KEY}){0,9}\+\+`, 'g');

/** The keys whose caps do not simply show their names. */
const CAPS = new Map(
  Object.entries({
    control: 'Ctrl',
    command: 'Cmd',
    escape: 'Esc',
    delete: 'Del',
    insert: 'Ins',
    windows: 'Win',
    opt: 'Option',
    spc: 'Space',
    bksp: 'Backspace',
    pgup: 'Page Up',
    pgdn: 'Page Down',
    'pg-up': 'Page Up',
    'pg-dn': 'Page Down',
    up: '↑ Up',
    down: '↓ Down',
    left: '← Left',
    right: '→ Right',
    plus: '+',
    minus: '-',
    hyphen: '-',
    equal: '=',
    comma: ',',
    period: '.',
    colon: ':',
    semicolon: ';',
    slash: '/',
    backslash: '\\',
    bar: '|',
    pipe: '|',
    grave: '`',
    tilde: '~',
    question: '?',
    exclam: '!',
    less: '<',
    greater: '>',
    underscore: '_',
    'single-quote': "'",
    'double-quote': '"',
    'bracket-left': '[',
    'bracket-right': ']',
    'brace-left': '{',
    'brace-right': '}',
  }),
);

function keyCap(typed: string): Draft {
  if (/^["']/.test(typed)) return element('kbd', {}, [typed.slice(1, -1)]);
  const name = typed.toLowerCase().replace(/^arrow-/, '');
  const cap = CAPS.get(name) ?? name.replace(/[-_]/g, ' ').replace(/\b\w/g, (letter) => letter.toUpperCase());
  return element('kbd', { class: `key-${typed.toLowerCase()}` }, [cap]);
}

/** Zensical's `++ctrl+s++`. */
export const keys: Syntax = {
  inline: (prose) =>
    tokensOf(prose, CHORD, (raw) => {
      const caps = raw.match(new RegExp(KEY, 'g'))?.map(keyCap) ?? [];
      return element('span', { class: 'keys' }, caps.flatMap((cap) => ['+', cap]).slice(1));
    }),
};
