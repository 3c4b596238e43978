import { expect, test, vi } from 'vitest';
import { finishTree, parsePage, printHtml } from '../index.ts';

vi.setConfig({ testTimeout: 60_000 });

const html = async (text) => printHtml(await finishTree((await parsePage(text)).tree));

test('code is coloured by class, with its title, numbers and marked lines', async () => {
  expect(await html('``` js title="a.js" linenums="7" hl_lines="2"\n/* a\nb */ 1\n```')).toBe(
    '<figure class="code"><figcaption>a.js</figcaption><pre tabindex="0"><code class="language-js">' +
      '<span class="code-line" data-line="7"><span class="t-comment">/* a\n</span></span>' +
      '<span class="code-line marked" data-line="8"><span class="t-comment">b */</span> <span class="t-constant">1</span>\n</span>' +
      '</code></pre></figure>',
  );
});

test.each(['```gd\nif a: pass\n```', '``` { .python .no-copy }\nif a: pass\n```', '`#!python if a: pass`'])(
  '%j finds its language',
  async (text) => expect(await html(text)).toContain('<span class="t-keyword">if</span>'),
);

test.each(['statblock', 'constructor', 'extend', '../core'])('a fence of %j is plain', async (language) => {
  expect(await html(`\`\`\`${language}\nif <a>\n\`\`\``)).toContain('>if &lt;a&gt;\n</code>');
});

test('colours do not depend on the pages read before', async () => {
  const page = '````markdown\n```zig\nconst a = 1;\n```\n````';
  const before = await html(page);
  await html('```zig\nconst a = 1;\n```');
  expect(await html(page)).toBe(before);
});

test('math becomes MathML, and TeX that cannot be read stays as code', async () => {
  expect(await html('$x^2$')).toMatch(/<math><msup><mi>x<\/mi><mn[^>]*>2<\/mn><\/msup><\/math>/);
  expect(await html('$\\nope{$')).toContain('<code>\\nope{</code>');
});

test.each([
  'material-sword',
  'lucide-sword',
  'octicons-tag-24',
  'fontawesome-solid-paper-plane',
  'simple-github',
])('the icon %s is drawn', async (name) =>
  expect(await html(`:${name}:{ .lg }`)).toMatch(/^<p><span class="icon twemoji lg"><svg viewBox.*<path/),
);

test('an unknown icon stays as typed', async () => {
  expect(await html(':material-no-such: :material-constructor:')).toBe(
    '<p>:material-no-such: :material-constructor:</p>',
  );
});

test.each([
  'graph LR\n  A[Camp] --> B["<script>x</script>"];',
  'sequenceDiagram\n  Camp->>Well: go',
  'sequenceDiagram\n  autonumber\n  actor Camp\n  loop daily\n  Camp->>+Well: go\n  end\n  deactivate Well',
  'classDiagram\n  Camp "1" <-- "*" Well: feeds\n  class Well {\n    +int depth\n  }',
  'erDiagram\n  Camp ||--o{ Well : has\n  Well {\n    int depth\n  }',
  'stateDiagram-v2\n  [*] --> Camp',
  'xychart-beta\n  x-axis [Camp, Well]\n  bar [1, 2]',
])('%j is drawn with nothing that a strict CSP blocks', async (diagram) => {
  const drawn = await html(`\`\`\`mermaid\n${diagram}\n\`\`\``);
  expect(drawn).toMatch(/^<figure class="diagram"><svg.*>Camp</s);
  expect(drawn).not.toMatch(/<style| style=|<script|https?:/);
});

const labelsOf = async (diagram) =>
  (await html(`\`\`\`mermaid\n${diagram}\n\`\`\``)).match(/(?<=>)[^<>]+(?=<\/text>)/g).sort();

test.each([
  ['graph TD; A-->B; B---C;', ['A', 'B', 'C']],
  ['graph LR\n水源 --> Höhle', ['Höhle', '水源']],
  [
    'flowchart\nA--go-->B\nB("Well (dry)") ---> |back| C\nclick A "a.md"',
    ['A', 'C', 'Well (dry)', 'back', 'go'],
  ],
  ['%%{init: {}}%%\ngraph\nsubgraph 森\nA & B -.-> C{Fork} %% note\nend', ['A', 'B', 'Fork', '森']],
  ['erDiagram\nA }o--o{ B : uses', ['(no attributes)', '(no attributes)', 'A', 'B', 'uses']],
  ['classDiagram\nA<|--B', ['A', 'B']],
  ['sequenceDiagram\nA ->>+ B: go', ['A', 'B', 'go']],
])('the diagram %j shows all that it names', async (diagram, labels) => {
  expect(await labelsOf(diagram)).toEqual(labels);
});

test.each([
  ['a\n\n$\\nope$', 'math-unreadable', '\\nope'],
  ['a\n\n```math\n\\frac{a\n```', 'math-unreadable', "'}'"],
  ['a\n\n```mermaid\ngraph LR\nA[Camp --> B\n```', 'diagram-unreadable', 'A[Camp'],
  ['a\n\n```mermaid\ngraph LR\nsubgraph a\nB\n```', 'diagram-unreadable', '"end"'],
  ['a\n\n```mermaid\nsequenceDiagram\nA->>\n```', 'diagram-unreadable', 'loose end'],
  ['a\n\n```mermaid\nsequenceDiagram\nNote over A: x\nA->>B: y\n```', 'diagram-unreadable', 'a note'],
  ...[
    ['sequenceDiagram\nA->>B: hi', 'A=>B: bye'],
    ['sequenceDiagram\nA->>B: hi', 'parrot->>B: bye'],
    ['stateDiagram-v2\n[*] --> A', 'A -> B'],
    ['stateDiagram-v2\n[*] --> A', 'note right of A: wet'],
    ['classDiagram\nclass A {\n+int hp\n}', 'A ==> B'],
    ['erDiagram\nA {\nint hp\n}', 'A ||--o{ B'],
    ['xychart-beta\nbar [1, 2]', 'line [1, x]'],
  ].map(([good, bad]) => [`a\n\n\`\`\`mermaid\n${good}\n${bad}\n\`\`\``, 'diagram-unreadable', bad]),
])('%j is shown as code, and reported', async (text, code, cause) => {
  expect(await html(text)).toContain('<code');
  expect((await parsePage(text)).facts.faults).toMatchObject([
    { code, line: 3, message: expect.stringContaining(cause) },
  ]);
});

test.each(['yaml', 'unknown'])(
  'an annotation in %s code is a number that is not copied',
  async (language) => {
    const page = await html(`\`\`\`${language}\na: f(1) # (1)!\n\`\`\`\n\n1. b`);
    expect(page).toMatch(
      /f\(1\) <span class="annotation" data-number="1"[^>]*><\/span>\n<\/code><\/pre><ol class="annotations">/,
    );
  },
);

test('references, placeholders and sections come through', async () => {
  expect(await html('## A {#a}\n[:material-sword:](b.md) {{key.c}}')).toMatch(
    /data-section="a".*data-ref="0".*data-value="0"/,
  );
});
