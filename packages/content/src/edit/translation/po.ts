import type { DataSource } from '../../yaml/index.ts';
import type { ExportedRow, Returned } from './row.ts';

// Read and written here, since the libraries give no line for an entry, and pass over an unclosed quote.

const ESCAPES: Readonly<Record<string, string>> = {
  n: '\n',
  t: '\t',
  r: '\r',
  a: '\x07',
  b: '\b',
  f: '\f',
  v: '\v',
  '"': '"',
  '\\': '\\',
};
const SPELLINGS = new Map(Object.entries(ESCAPES).map(([letter, character]) => [character, `\\${letter}`]));

function field(name: string, text: string, lead = ''): string {
  const quoted = (line: string): string =>
    `"${Array.from(line, (each) => SPELLINGS.get(each) ?? each).join('')}"`;
  const lines = text.split(/(?<=\n)/);
  return `${lead}${name} ${(lines.length > 1 ? ['', ...lines] : [text]).map(quoted).join(`\n${lead}`)}`;
}

export function printPo(rows: readonly ExportedRow[], locale: string, name: string): string {
  const header = Object.entries({
    'Project-Id-Version': name.replace(/\s+/g, ' '),
    'PO-Revision-Date': '',
    'Last-Translator': '',
    'Language-Team': '',
    Language: locale.replaceAll('-', '_'),
    'MIME-Version': '1.0',
    'Content-Type': 'text/plain; charset=UTF-8',
    'Content-Transfer-Encoding': '8bit',
  }).map(([key, value]) => `${key}: ${value}\n`);
  const entries = rows.map(({ context, source, translation, isStale, stamp, previous, place }) => [
    `#. stamp: ${stamp}`,
    place && `#: ${place}`,
    isStale && '#, fuzzy',
    previous && field('msgid', previous, '#| '),
    field('msgctxt', context),
    field('msgid', source),
    field('msgstr', translation),
  ]);
  const all = [['msgid ""', field('msgstr', header.join(''))], ...entries];
  return all.map((lines) => `${lines.filter(Boolean).join('\n')}\n`).join('\n');
}

interface Entry {
  readonly fields: Map<string, string>;
  readonly comments: string[];
  /** Of its `msgstr`, once it has one. */
  offset: number;
}

const ORDER = ['msgctxt', 'msgid', 'msgstr'];
const LINE = /^(msgctxt|msgid|msgstr)?\s*"(.*)"$/s;

/** Stops at the first fault, which it reports. */
export function readPo(source: DataSource): Returned {
  const entries: Entry[] = [];
  const refuse = (offset: number, message: string, hint?: string): Returned => {
    source.at(offset).error('translation-file', message, hint);
    return { locale: undefined, rows: [] };
  };
  let entry: Entry | undefined;
  let name: string | undefined;
  for (const { 0: typed, index } of source.text.matchAll(/[^\r\n]+/g)) {
    const line = typed.trim();
    if (line === '') continue;
    const [, keyword, body] = LINE.exec(line) ?? [];
    const isComment = line.startsWith('#');
    if (!entry || (entry.fields.has('msgstr') && (isComment || keyword))) {
      entry = { fields: new Map(), comments: [], offset: index };
      entries.push(entry);
      name = undefined;
    }
    // An obsolete entry is all comments, and its flags are not the next one's.
    if (line.startsWith('#~')) entry.comments.length = 0;
    else if (isComment) entry.comments.push(line);
    if (isComment) continue;
    if (body === undefined)
      return refuse(
        index,
        'This is not a line of a PO file.',
        'Each text stands between straight quotes, on one line.',
      );
    if (/["\\]/.test(body.replace(/\\[ntrabfv"\\]/g, '')))
      return refuse(index, 'This text has a stray quote or backslash.', 'Write them as \\" and \\\\.');
    const expected = name === undefined ? ['msgctxt', 'msgid'] : [ORDER[ORDER.indexOf(name) + 1]];
    if (keyword ? !expected.includes(keyword) : !name)
      return refuse(index, `This line should start with ${expected.join(' or ')}.`);
    name = keyword ?? name ?? '';
    if (keyword) entry.offset = index;
    entry.fields.set(
      name,
      (entry.fields.get(name) ?? '') + body.replace(/\\(.)/g, (_, letter: string) => ESCAPES[letter] ?? ''),
    );
  }
  if (entry && name && name !== 'msgstr')
    return refuse(entry.offset, 'The file ends before this entry has its msgstr.');

  const complete = entries.filter(({ fields }) => fields.size > 0);
  const header = complete.find(({ fields }) => fields.get('msgid') === '');
  const rows = complete
    .filter((each) => each !== header)
    .map(({ fields, comments, offset }) => ({
      context: fields.get('msgctxt') ?? '',
      source: fields.get('msgid') ?? '',
      translation: fields.get('msgstr') ?? '',
      isStale: comments.some((each) => /^#,.*\bfuzzy\b/.test(each)),
      stamp: /^#\.\s*stamp: (\w+)/m.exec(comments.join('\n'))?.[1],
      at: source.at(offset),
    }));
  return { locale: /^Language:[ \t]*(\S+)/m.exec(header?.fields.get('msgstr') ?? '')?.[1], rows };
}
