import { expect, test } from 'vitest';
import { compiled } from '../../../test/wiki.ts';

const WOLF =
  '# Wolf\n\nGrey.[^1]\n\n## Tracks\n\nFour [toes](den.md). ^toes\n\n### Snow\n\nDeep.\n\n## Howl\n\nLoud.\n\n[^1]: Mostly.';

async function embedding(text) {
  const wiki = await compiled({
    'page.md': text,
    'beasts/wolf.md': WOLF,
    'beasts/den.md': '',
    ...Object.fromEntries(
      ['map.png', 'howl.mp3', 'hunt.webm', 'guide.pdf'].map((name) => [`files/${name}`, '']),
    ),
  });
  expect(wiki.faults).toEqual([]);
  return wiki.html('page');
}

test.each([
  ['![[map.png|90]]', '<img alt="map.png" width="90" src="files/map.png">'],
  ['![A map|90](files/map.png)', '<img alt="A map" width="90" src="files/map.png">'],
  ['| a |\n|---|\n| ![[map.png\\|90]] |', '<td><img alt="map.png" width="90" src="files/map.png"></td>'],
  ['![[howl.mp3]]', '<audio src="files/howl.mp3" controls=""'],
  ['![[hunt.webm|90]]', '<video width="90" src="files/hunt.webm" controls=""'],
  ['![[guide.pdf]]', '<a href="files/guide.pdf">guide.pdf</a>'],
  [
    '<video src="files/hunt.webm" poster="files/map.png"></video>',
    'poster="files/map.png" src="files/hunt.webm"',
  ],
])('%j shows its file', async (text, html) => {
  expect(await embedding(text)).toContain(html);
});

test.each(['![[wolf]]', '![](beasts/wolf.md)'])(
  '%s shows the page, with its own links and notes',
  async (text) => {
    const html = await embedding(text);
    expect(html).toMatch(/^<div class="embed" data-article="beasts\/wolf"><p>Grey/);
    expect(html).toContain('<a href="beasts/den">toes</a>');
    expect(html).toContain('<h2>Tracks</h2>');
    expect(html).toContain('href="#e0-fn:1"');
    expect(html).toContain('id="e0-fn:1"');
  },
);

test('a heading is embedded with all under it, and a block alone', async () => {
  const section = await embedding('![[wolf#Tracks]]');
  expect(section).toContain('Deep.');
  expect(section).not.toMatch(/Grey|Loud/);
  expect(await embedding('![[wolf#Howl]]')).not.toContain('Mostly');
  expect(await embedding('![[wolf#^toes]]')).toMatch(/^<div [^>]*><p>Four <a[^>]*>toes<\/a>\.<\/p><\/div>$/);
});

test('an embed in a sentence splits its paragraph', async () => {
  expect(await embedding('Before **![[wolf#Howl]]** after.')).toMatch(
    /^<p>Before <\/p><div .*<\/div><p> after\.<\/p>$/,
  );
});

test('a cycle is reported in each of its pages, and ends in a link', async () => {
  const wiki = await compiled({ 'a.md': 'A\n\n![[b]]', 'b.md': 'B\n\n![[a]]', 'c.md': '![[a]]' });
  expect(wiki.faults).toEqual(['warning embed-cycle a.md:3', 'warning embed-cycle b.md:3']);
  expect(wiki.diagnostics[0].message).toContain('a.md → b.md → a.md');
  expect(await wiki.html('a')).toBe(
    '<p>A</p><div class="embed" data-article="b"><p>B</p><p><a href="a">a</a></p></div>',
  );
});

test('pages may embed sections of each other, and of themselves', async () => {
  const wiki = await compiled({
    'a.md': '## One\n\nFirst.\n\n## Two\n\n![[b#Two]]\n\n![[#One]]',
    'b.md': '## Two\n\n![[a#One]]',
  });
  expect(wiki.faults).toEqual([]);
  expect((await wiki.html('a')).match(/First/g)).toHaveLength(3);
});

test('embeds that multiply are stopped at the limit', async () => {
  const levels = Array.from({ length: 12 }, (_, level) => [
    `p${level}.md`,
    `![[p${level + 1}]]\n\n`.repeat(10),
  ]);
  const wiki = await compiled({ ...Object.fromEntries(levels), 'p12.md': 'End.' });
  expect(wiki.faults).toContain('warning embed-limit p0.md:1');
  expect((await wiki.html('p0')).match(/class="embed"/g).length).toBeLessThanOrEqual(2000);
});
