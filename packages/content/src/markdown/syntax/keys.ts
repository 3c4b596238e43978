import { type Draft, element } from '../draft.ts';
import { type Syntax, tokensOf } from './syntax.ts';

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
