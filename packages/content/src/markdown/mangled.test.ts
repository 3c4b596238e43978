import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { finishTree, mapTree, parsePage } from './index.ts';

const SAMPLES = {
  frontmatter: '---\nid: a\ntitle: b: c\ntags: [d, &e f, *e]\n---\n',
  wikilinks: '[[a#b|c]] ![[d.png|90]]\n\n| [[e\\|f]] |\n|-|\n',
  callouts: '> [!tip]- a\n> > [!b]\n> > c\n',
  admonitions: '!!! note "a"\n    ???+ b\n\n\t\tc\n',
  tabs: '=== "a"\n    b\n\n===! "c"\n',
  fenced: '/// tab | a\n    new: true\n````ad-b\ntitle: c\n- [/] d (1)\n````\n///\n',
  tables: '| `a|b` |\n|-|-|\n**c: **d | e |\n',
  comments: 'a %%b\n\nc%% <!-- d -->\n',
  marks: '==a== ^^b^^ c^d^ e~f~ ++ctrl+s++ (tm) 1st #g **水。**h\n',
  notes: 'a^[b] c[^d] ^e\n\n[^d]: f[^d]\n',
  math: '$a$ \\(b^2\\)\n$$\n\\frac{c}{d}\n$$\n',
  attributes: '## a { #b .c }\n[d](e.md){ width="1" }\n{: .f }\n',
  definitions: 'a\n:   b\n\n*[a]: c\n',
  html: '<div markdown>\n*a* <b id=c>d <e>\n<img src="f.png">\n</div>\n',
  snippets: '--8<-- "a:1:2"\n--8<--\nb\n--8<--\n',
  placeholders: '{{data.a}} <p>{{fact.b|c}}</p> :smile: :lucide-sword:\n',
  code: '```js title="a" hl_lines="1"\nb\n```\n',
  habits: '##a\n<br>\n[b] [c](d e.md)\n[b]: f\n  1.  g\n\n    h\n',
};

const anySample = fc.constantFrom(...Object.values(SAMPLES));

/** Each change cuts a few characters out, and puts in a piece of some sample. */
const changes = fc.array(fc.tuple(fc.nat(), fc.nat(4), anySample, fc.nat(40), fc.nat(24)), { maxLength: 5 });

test.each(Object.entries(SAMPLES))(
  'mangled %s give a sound page',
  async (_, sample) => {
    await fc.assert(
      fc.asyncProperty(changes, fc.boolean(), async (list, pythonMarkdown) => {
        let text = sample;
        for (const [place, cut, other, from, length] of list) {
          const at = place % (text.length + 1);
          text = text.slice(0, at) + other.slice(from, from + length) + text.slice(at + cut);
        }
        const { facts, tree } = await parsePage(text, { pythonMarkdown, include: () => SAMPLES.wikilinks });
        expect(facts.faults.map(({ code }) => code)).not.toContain('page-unreadable');

        expect(JSON.stringify([await finishTree(tree), facts]), JSON.stringify(text)).not.toMatch(
          /\\u000[0-3]|1\) {2}#/,
        );
        mapTree(tree, ([, attributes]) => {
          if (attributes['data-ref']) expect(facts.references).toHaveProperty(attributes['data-ref']);
          return undefined;
        });
        for (const { syntax, span } of facts.references) {
          if (syntax === 'wikilink' && span) expect(text.slice(...span)).toMatch(/^!?\[.*\]$/s);
        }
      }),
      { seed: Number(process.env.SEED ?? 1), numRuns: Number(process.env.RUNS ?? 150) },
    );
  },
  120_000,
);
