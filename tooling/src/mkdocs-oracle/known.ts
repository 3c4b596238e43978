import type { Article } from '@waylore/content';
import type { Difference } from './compare.ts';
import type { Word } from './reading.ts';

interface Page {
  readonly article: Article;
  readonly source: string;
  /** The text of `mkdocs.yml`. */
  readonly settings: string;
  readonly differences: readonly Difference[];
}

interface Known {
  readonly reason: string;
  explains(difference: Difference, page: Page): boolean;
}

const joined = (words: readonly Word[]): string => words.map(({ text }) => text).join('');
const blockOf = (words: readonly Word[]): string => words[0]?.block.text ?? '';
const lettersIn = (text: string): string[] => text.match(/[\p{L}\p{N}]+/gu) ?? [];

/** Whether one site has other words than the other, and both match their patterns. */
function swaps({ material, waylore, looks }: Difference, theirs: RegExp, ours: RegExp): boolean {
  return !looks && theirs.test(joined(material)) && ours.test(joined(waylore));
}

/** Whether the same word has other looks, and those that only one site gives it match their patterns. */
function restyles({ looks }: Difference, theirs: RegExp, ours: RegExp): boolean {
  return looks !== undefined && theirs.test(looks.material.join()) && ours.test(looks.waylore.join());
}

const NONE = /^$/;
const isPicture = ({ text }: Word): boolean => /^<./.test(text);
const REAL_TAG =
  /<(?:\/|(?:a|b|i|p|br|em|h\d|img|div|span|center|section|details|summary|strong|code|table|t[rdh]|[ou]l|li)>)/i;
/** What tells that MkDocs has left Markdown unread in a block. */
const SHOWN_MARK = /[*`|#]|\]\(|^[ >]*(?:-{3}|!!!|\?{3}|===)/m;

/** What Markdown consumes: images, destinations, attributes, tags, the openings of blocks, and every sign. */
const SYNTAX =
  /!\[\w*\]\([^)]*\)|\([\w/]+\.\w+\)|\{[^}]*\}|<[^<>]*>|[!?]{3}\+?(?:note|info|tipinlineend|warning)|\d+\.|[^\p{L}\p{N}]/gu;

/** Whether MkDocs shows marks, as text or as code, that Waylore reads. No word may be lost by it, and only a block's title gained. */
function readsMarks(difference: Difference): boolean {
  const { material, looks } = difference;
  if (!looks && material.some(isPicture)) return false;
  // MkDocs has made a rule of the dashes that underline a heading here.
  const isUnderlined = /^h2#[^,]*$/.test(looks?.waylore.join() ?? '');
  if (looks?.material.length === 0 && !isUnderlined && !SHOWN_MARK.test(blockOf(material))) return false;
  return (
    restyles(difference, /^(?:code)?$/, /./) ||
    restyles(difference, /^code$/, NONE) ||
    (!difference.looks &&
      (difference.material.length > 0 || difference.waylore[0]?.text.startsWith('<image') === true) &&
      joined(difference.material).replace(SYNTAX, '') === '' &&
      /^(?:<image[^>]*>|Note|Info|Tip)*$/.test(joined(difference.waylore)))
  );
}

/** Whether the words of a difference's block all stand in one of some parts of the source. */
function isWithin({ material, waylore }: Difference, parts: readonly string[]): boolean {
  const wanted = lettersIn(blockOf(material.length > 0 ? material : waylore));
  return parts.some((part) => {
    const present = new Set(lettersIn(part));
    return wanted.every((word) => present.has(word));
  });
}

/** The source of each element that opens a line, from the start of that line, if it matches a pattern. */
function elementsIn(source: string, pattern: RegExp): string[] {
  const starts: number[] = [];
  const elements: string[] = [];
  for (const { 0: tag, 1: closes, index } of source.matchAll(
    /<(\/?)(?:div|center|section|details)\b[^>]*>/g,
  )) {
    if (!closes) starts.push(source.lastIndexOf('\n', index) + 1);
    else elements.push(source.slice(starts.pop() ?? index, index + tag.length));
  }
  return elements.filter((element) => pattern.test(element));
}

/** At the margin, with no `markdown` of its own, and with a blank line or an element that has one. */
const RAW_ELEMENT = /^<(?![^>]*markdown)[\s\S]*(?:\n\n| markdown)/;
/** Indented or quoted, with no blank line below its opening tag. */
const CRAMPED_ELEMENT = /^[ >]+<[^>]*>\n[ >]*[^\s>]/;
/** At the margin, with `markdown`, and holding an indented block tag. */
const BROKEN_UP_ELEMENT = /^<[^>]*markdown[\s\S]*\n {4,}<(?:div|center|section|table|p|h3)\b/;
/** A definition in an indented block, with all that is indented below it. */
const NESTED_DEFINITION = /^([ >]* {4}[ >]*): {3}.*(?:\n(?:\1 {4}.*|[ >]*)$)*/gm;
const FOOTNOTE = /^ *\[\^\w+\]:.*(?:\n(?: {2}.*)?$)*/gm;

/** Each kind of difference that stays, and why. The first that fits explains a difference. */
export const KNOWN: readonly Known[] = [
  {
    reason:
      'A list right below a line of text is a list, as on GitHub. MkDocs shows its marks in the paragraph.',
    explains: (difference) =>
      swaps(difference, /^(?:[-*+]|\d+\.)$/, NONE) &&
      /\n *(?:[-*+]|\d+\.) /.test(blockOf(difference.material)),
  },
  {
    reason: 'A parameter such as <player> is text. MkDocs passes it on as a tag, which no browser shows.',
    explains: (difference) =>
      swaps(difference, NONE, /^(?:<[\w|/,-]+>)+$/) &&
      !difference.waylore.some(isPicture) &&
      !REAL_TAG.test(joined(difference.waylore)),
  },
  {
    reason: 'Braces that end a heading and hold no attribute, as in {player}, are text. MkDocs drops them.',
    explains: (difference) =>
      swaps(difference, NONE, /^\{[\w|.]+\}$/) &&
      difference.waylore.every(({ looks }) => /\bh\d/.test(looks.join())),
  },
  {
    reason: 'In a table, `\\|` in code is a pipe, as on GitHub. MkDocs shows the backslash.',
    explains: (difference) => swaps(difference, /^\\$/, NONE) && blockOf(difference.material).includes('\\|'),
  },
  {
    reason: 'A title is plain words, since it also stands in lists and in the game.',
    explains: (difference, { article }) =>
      difference.material.every(({ looks }) => /\bh1/.test(looks.join())) &&
      (swaps(difference, /^<icon>$/, NONE) ||
        (restyles(difference, /^(?:(?:h1|strong|em|code),?)+$/, /^(?:h1#.*)?$/) &&
          blockOf(difference.waylore) === (article.heading ?? article.title))),
  },
  {
    reason:
      'A raw H1 gets an ID, and so does a raw heading in any element with `markdown`. MkDocs asks for one at the margin.',
    explains: (difference) =>
      restyles(difference, /^h\d$/, /^h\d#/) &&
      difference.looks?.waylore[0]?.slice(0, 2) === difference.looks?.material[0],
  },
  {
    reason:
      "A link to an anchor that MkDocs's page lacks leads to the heading that was meant, or to the page.",
    explains: (difference) =>
      restyles(difference, /^link .* absent$/, /^link /) &&
      difference.looks?.material[0]?.split('#')[0] === difference.looks?.waylore[0]?.split('#')[0],
  },
  {
    reason: 'An image whose file is missing is reported, and its text stands in its place.',
    explains: (difference) => swaps(difference, /^(?:<image broken[^>]*>)+$/, /^(?:<missing>)+$/),
  },
  {
    reason:
      "The (1) of an annotation becomes a badge when the site is built. Material's script does so in the browser.",
    explains: (difference) =>
      swaps(difference, /^\W*(?:\(\d+\)\W*)+$|^[()]$/, NONE) && /\(\d+\)/.test(blockOf(difference.material)),
  },
  {
    reason:
      '`repo_url_shorthand` of magiclink is not read: @name, #12, ?12 and the hash of a commit stay as typed.',
    explains: (difference, { settings }) =>
      settings.includes('repo_url_shorthand') &&
      (swaps(difference, /^#$/, /^\?$/) ||
        restyles(
          difference,
          /^link https:\/\/github\.com\/[\w-]+(?:\/[\w-]+\/(?:issues|discussions|commit)\/\w+)?$/,
          NONE,
        )) &&
      /[@#]\w|[\da-f]{7}/.test(blockOf(difference.material)),
  },
  {
    reason: "A blog's index lists its posts. The oracle builds without plugins, so MkDocs's does not.",
    explains: (difference, { article, settings }) =>
      /- blog\b/.test(settings) &&
      article.url === 'blog/' &&
      swaps(difference, NONE, /./) &&
      difference.waylore.every(({ looks }) => looks.join().startsWith('link /blog/posts/')),
  },
  {
    reason:
      'A footnote is listed below the section that first calls it, in the order of the calls, and not of the definitions.',
    explains: (difference, { source, differences }) =>
      differences.some((other) => {
        const [lost, gained] = difference.material.length > 0 ? [difference, other] : [other, difference];
        return (
          joined(lost.material) === joined(gained.waylore) &&
          swaps(lost, /./, NONE) &&
          isWithin(lost, source.match(FOOTNOTE) ?? [])
        );
      }),
  },
  {
    reason: "The cap of an arrow key has its arrow as text. Material's stylesheet adds it.",
    explains: (difference) =>
      swaps(difference, NONE, /^[←↑→↓]$/) && difference.waylore[0]?.looks.includes('kbd') === true,
  },
  {
    reason: 'Of headings with one explicit ID, the first keeps it, and the others are reported.',
    explains: (difference, { source }) =>
      restyles(difference, /^h\d#/, /^h\d#/) &&
      source.split(`{ #${difference.looks?.material[0]?.slice(3)} `).length > 2,
  },
  {
    reason: 'What could run code or send a form is left out and reported: a `javascript:` link, a `select`.',
    explains: (difference, { source }) =>
      restyles(difference, /^link javascript:/, NONE) ||
      (swaps(difference, /./, NONE) &&
        isWithin(difference, source.match(/<select[\s\S]*?<\/select>/g) ?? [])),
  },
  {
    reason: "A page's `template` is not used, as no theme of MkDocs runs.",
    explains: (difference, { article }) =>
      article.data.template === 'redirect.html' && swaps(difference, /refresh/, NONE),
  },
  {
    reason:
      'Attributes on the line above a closing tag are read. MkDocs shows them, as its paragraph goes on.',
    explains: (difference, { source }) =>
      swaps(difference, /^\{\.\w+\}$/, NONE) &&
      /\}\n$/.test(blockOf(difference.material)) &&
      /\}\n[ >]*<\//.test(source),
  },
  {
    reason: 'A fence that is never closed opens a block of code, as in CommonMark. MkDocs shows its marks.',
    explains: (difference) => swaps(difference, /^```$/, NONE) && /\n```$/.test(blockOf(difference.material)),
  },
  {
    reason: '`[a][b]` is text where only `a` is defined, as in CommonMark. MkDocs links `a`.',
    explains: (difference, { source }) =>
      Array.from(blockOf(difference.waylore).matchAll(/\[(\w+)\]\[[\w.]+\]/g)).some(
        ([, label]) =>
          source.includes(`[${label}]: `) &&
          (swaps(difference, NONE, /^[[\]]$/) ||
            (joined(difference.waylore) === label && restyles(difference, /^link/, NONE))),
      ),
  },
  {
    reason:
      'In an element with `markdown`, an indented tag stays in its admonition, tab or list. MkDocs ends that there, and shows the rest as code.',
    explains: (difference, { source }) =>
      difference.material.every(({ looks }) => looks.includes('code')) &&
      readsMarks(difference) &&
      isWithin(difference, elementsIn(source, BROKEN_UP_ELEMENT)),
  },
  {
    reason:
      'In raw HTML at the margin, Markdown after a blank line is read, as on GitHub. MkDocs shows its marks.',
    explains: (difference, { source }) =>
      readsMarks(difference) && isWithin(difference, elementsIn(source, RAW_ELEMENT)),
  },
  {
    reason:
      "A block right below an indented or quoted tag is read. MkDocs takes it for more of the tag's paragraph.",
    explains: (difference, { source }) =>
      readsMarks(difference) && isWithin(difference, elementsIn(source, CRAMPED_ELEMENT)),
  },
  {
    reason:
      'The body of a definition inside a list is read. MkDocs miscounts its indent, and shows it as code.',
    explains: (difference, { source }) =>
      difference.material.every(({ looks }) => looks.includes('code')) &&
      readsMarks(difference) &&
      isWithin(difference, source.match(NESTED_DEFINITION) ?? []),
  },
];
