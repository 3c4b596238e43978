import { PICTURE } from './wiki.ts';

/** A project in the making. Paths of pages are below `docs/wiki/`. */
export interface Plot {
  /** A word that nothing else holds. */
  readonly marker: string;
  /** A name and a folder that give nothing away. */
  readonly name: string;
  readonly folder: string;
  /** Gives the first text, or, to show that the marker can be found, the second. */
  either(hiding: string, showing?: string): string;
  /** The marker, in a comment of either kind. */
  readonly comment: string;
  page(path: string, text: string): void;
  file(path: string, text: string): void;
  /** Adds to the front page. */
  mention(text: string): void;
  /** Adds a line to a list in `mkdocs.yml`. */
  list(key: 'exclude_docs' | 'draft_docs' | 'glob', line: string): void;
  lock(target: string): void;
}

type Routes = Record<string, (plot: Plot) => void>;

const head = (...lines: string[]) => `---\n${lines.join('\n')}\n---\n`;

/** A page that something keeps private, which the front page links to, embeds and includes. */
function hiddenPage(arrange: (plot: Plot, path: string) => string | undefined) {
  return (plot: Plot) => {
    const { marker, name, folder } = plot;
    const path = `${folder}${name}/page.md`;
    plot.page(
      path,
      `${arrange(plot, path) ?? ''}\n# ${marker}\n\n#${marker} ![](${marker}.svg) [a](${marker}.md)`,
    );
    plot.page(`${folder}${name}/${marker}.svg`, PICTURE);
    plot.page(`de/${path}`, marker);
    plot.mention(`[a](${path}) [b](de/${path})\n\n![](${path})`);
    if (!plot.name.startsWith('exclude')) plot.mention(`--8<-- "${path}"\n\n--8<-- "de/${path}"`);
  };
}

const marked = (text: string) => hiddenPage(({ either }) => either(text));
const listed = (key: Parameters<Plot['list']>[0], lead: string, end: string) =>
  hiddenPage(
    ({ list, either, folder, name }) => void list(key, either(lead + folder + name + end, 'nothing')),
  );

function encounter(plot: Plot, fields: string, file = `assets/data/events/${plot.name}.yaml`) {
  plot.page(`${plot.name}.md`, `${head(`id: ${plot.name}`)}Words.`);
  plot.file(file, `id: ${plot.name}\ncontentId: ${plot.name}\ntrigger: { type: ${plot.name} }\n${fields}`);
}

const stage = ({ name, file }: Plot, title: string, step: string) =>
  file(`assets/data/tutorial/${name}.yaml`, `id: ${name}\ntitle: ${title}\nsteps:\n  - ${step}`);

const item = ({ name, file }: Plot, top: string, body = 'Iron.') =>
  file(`world/items/${name}.md`, top + body);

/** Ways to keep a word out of every output. */
export const PRIVATE: Routes = {
  draft: marked(head('draft: true')),
  publish: marked(head('Publish: "no"')),
  published: marked(head('published: false')),
  lookalike: marked(head('private: true')),
  belowComment: marked(`<!-- a -->\n%% b %%\n${head('draft: true')}`),
  longFences: marked('----\ndraft: true\n----\n'),
  password: marked(head('password: swordfish')),
  meta: hiddenPage(
    ({ page, either, folder, name }) => void page(`${folder}${name}/.meta.yml`, either('draft: true')),
  ),
  draftDocs: listed('draft_docs', '/', '/'),
  excludeDocs: listed('exclude_docs', '/', '/'),
  excludePlugin: listed('glob', '', '/*'),
  dotFolder: ({ page, either, name, marker }) => page(`${either('.')}${name}/a.md`, marker),
  unusedFile({ page, mention, either, name, marker }) {
    page(`${name}.txt`, marker);
    mention(either(`%% [a](${name}.txt) %%`, `[a](${name}.txt)`));
  },
  inBody: ({ mention, comment }) => mention(`A ${comment} b.\n\n> [c ${comment}](index.md "d ${comment}")`),
  inTitle: ({ page, name, comment }) =>
    page(`${name}.md`, head(`title: A ${comment}`, `tags: ["b ${comment}"]`)),
  inInfoboxLabel: ({ page, name, comment }) => page(`${name}.md`, head('infobox:', `  A ${comment}: b`)),
  inLabel: (plot) => encounter(plot, `choices:\n  - id: a\n    label: A ${plot.comment}`),
  inReason: (plot) =>
    encounter(
      plot,
      `choices: [close, { id: a, label: A, requires: { fact: b }, reason: "C ${plot.comment}" }]`,
    ),
  inString: ({ file, name, comment }) => file('assets/data/strings/en.yaml', `${name}: A ${comment}`),
  inTable({ file, mention, name, comment }) {
    file(`assets/data/tables/${name}.json`, JSON.stringify({ a: `B ${comment}` }));
    mention(`{{data.${name}.a}}`);
  },
  inStageTitle: (plot) => stage(plot, `A ${plot.comment}`, 'text: B'),
  inCoachLine: (plot) => stage(plot, 'A', `text: B ${plot.comment}`),
  inWorldKey: (plot) => item(plot, head(`short: a key ${plot.comment}`)),
  inWorldProse: (plot) => item(plot, head('short: a key'), `Iron. ${plot.comment}`),
  worldDraft: (plot) => item(plot, head(`short: ${plot.marker}`, plot.either('published: no'))),
  commentedLines({ file, mention, either, name, marker }) {
    file(`${name}.txt`, `${either('%%')}\n${marker}\n${either('%%')}\n`);
    mention(`--8<-- "${name}.txt:2:2"`);
  },
  linkedStructure(plot) {
    const path = plot.either(`assets/data/events/${plot.name}.yaml`, `assets/${plot.name}.yaml`);
    encounter(plot, `# ${plot.marker}`, path);
    plot.mention(`[a](../../${path})`);
  },
  linkedNote({ file, mention, either, name, marker }) {
    const path = `${name}.${either('mdown', 'txt')}`;
    file(path, marker);
    mention(`[a](../../${path})`);
  },
};

/** Ways to keep a word off a site that omits spoilers. The game gets it. */
export const GAME_ONLY: Routes = {
  lockedArticle({ page, mention, lock, folder, name, marker }) {
    const path = `${folder}${marker}/${marker}.md`;
    const keys = [`id: ${marker}`, `previousIds: [old${marker}]`, `tags: [${marker}]`, `category: ${marker}`];
    page(path, `${head(...keys)}${marker} ![](${marker}.svg) [a](/${name}.md)`);
    page(`${folder}${marker}/${marker}.svg`, PICTURE);
    page(`${name}.md`, head(`id: ${name}`, `related: [${marker}]`));
    mention(`[a](${path})\n\n![](${path})`);
    lock(marker);
  },
  lockedSection({ page, mention, lock, name, marker }) {
    const definitions = `*[HP]: ${marker}\n\n[b]: index.md "${marker}"`;
    const section = `## ${marker} {#${marker}}\n\n${marker}[^1] ^b${marker}\n\n### In ${marker}\n\n[^1]: ${marker}`;
    page(
      `${name}.md`,
      `${head(`id: ${name}`)}HP [a][b] [c](#${marker})\n\n[TOC]\n\n${section}\n\n${definitions}`,
    );
    mention([marker, `in-${marker}`, `^b${marker}`].map((anchor) => `[a](${name}.md#${anchor})`).join(' '));
    mention(`![](${name}.md)`);
    lock(`${name}#${marker}`);
  },
  lockedEncounter(plot) {
    const { page, file, lock, name, marker } = plot;
    page(`${name}-text.md`, head(`id: ${name}.text`));
    file('assets/data/strings/en.yaml', `${marker}: ${marker}\nui.category.${marker}: A`);
    const choices = `choices: [{ id: a, labelKey: ${marker} }]`;
    file(
      `assets/data/events/${name}-2.yaml`,
      `id: ${marker}\ncontentId: ${name}.text\ntrigger: { type: a }\n${choices}`,
    );
    const requires = `{ any: [{ seen: ${marker} }, { not: { chose: ${marker}/a } }] }`;
    encounter(plot, `choices: [close, { id: a, label: A, requires: ${requires} }]`);
    lock(`${name}.text`);
  },
  mapString(plot) {
    const { file, either, name, marker } = plot;
    file('assets/data/strings/en.yaml', `${name}: ${marker}`);
    const path = either(`assets/${name}/events.yaml`, `assets/data/events/${name}.yaml`);
    encounter(plot, `choices: [{ id: a, labelKey: ${name} }]`, path);
  },
  tutorialString(plot) {
    const key = plot.either(plot.name, `ui.${plot.name}`);
    plot.file('assets/data/strings/en.yaml', `${key}: ${plot.marker}`);
    stage(plot, 'A', `textKey: ${key}`);
  },
  script({ page, file, either, name, marker }) {
    page(
      `${marker}.md`,
      `${head(`id: ${marker}`, either('speakers: []'))}## ${marker} {#a}\n\n![](${marker}.svg)`,
    );
    page(`${marker}.svg`, PICTURE);
    file(`assets/data/events/${name}.yaml`, `id: ${name}\ncontentId: ${marker}#a\ntrigger: { type: a }`);
  },
};
