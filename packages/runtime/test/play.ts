import { BUNDLE_FORMAT } from '../src/bundle/format.ts';
import { createRuntime, loadContent } from '../src/index.ts';

const ARTICLES = { home: ['Welcome.'], travel: ['Walk.'], water: ['Drink.'] };

export const choice = (id, fields = {}) => ({ id, label: id, outcomes: [], ...fields });
export const node = (id, choices = [], fields = {}) => ({ id, contentId: 'home', choices, ...fields });
export const command = (type) => ({ type: 'command', command: { type } });
export const setFlag = (flag, value = true) => ({ type: 'event/setFlag', flag, value });

/** A pausing encounter on the trigger of its own name. */
export function blocking(id, { trigger, choices, ...fields } = {}) {
  return {
    id,
    priority: 0,
    trigger: { type: id, ...trigger },
    level: 'blocking',
    mode: 'article',
    speed: 0,
    highlights: [],
    dismissible: true,
    contentId: 'home',
    addOnClose: false,
    journal: {},
    outcomes: [],
    nodes: [node('main', choices)],
    ...fields,
  };
}

export const notice = (id, fields) =>
  blocking(id, { level: 'notice', speed: undefined, nodes: [], addOnClose: true, ...fields });
export const silent = (id, fields) => notice(id, { level: 'silent', addOnClose: false, ...fields });

/** The files of a bundle in English and German. An article is given as its tree or its whole body. */
export function bundle({ articles = ARTICLES, strings = {}, ...index } = {}) {
  const ids = Object.keys(articles);
  const bodies = Object.values(articles).map((body) => (Array.isArray(body) ? { tree: body } : body));
  const locales = ['en', 'de'].map((code) => ({ code, name: code, dir: 'ltr', folder: code }));
  const files = {
    'index.json': {
      format: BUNDLE_FORMAT,
      locales,
      articles: ids,
      chunkSize: 2,
      home: ids[0],
      previousIds: {},
      encounters: [],
      maps: {},
      stages: [],
      unlocks: [],
      keys: {},
      data: {},
      styles: [],
      ...index,
    },
  };
  for (const { code } of locales) {
    files[`${code}/text.json`] = { titles: ids.map((id) => `${id} (${code})`), strings: strings[code] ?? {} };
    files[`${code}/contents.json`] = ids.map((id, position) => ({ name: id, articles: [position] }));
    for (let chunk = 0; chunk * 2 < ids.length; chunk++) {
      const part = bodies.slice(chunk * 2, chunk * 2 + 2);
      files[`${code}/bodies-${chunk}.json`] = part;
      files[`${code}/summaries-${chunk}.json`] = part.map(({ tree }) => ({ text: 'Summary', lead: tree }));
    }
  }
  return files;
}

export function load(files, requests = []) {
  const read = (url) => {
    requests.push(url);
    return JSON.parse(JSON.stringify(files[url.replace('/content/', '')]));
  };
  return loadContent('/content/', { read });
}

/** A runtime, and a game that records what it is told. */
export function start(content, { store, host, seed } = {}) {
  const game = { tick: 0, facts: {}, commands: [], speeds: [], errors: [], refused: [] };
  const lore = createRuntime({
    content,
    store,
    seed,
    host: {
      tick: () => game.tick,
      fact: (name, param) => game.facts[param === undefined ? name : `${name}:${param}`],
      can: ({ type }) => !game.refused.includes(type),
      dispatch: (sent) => game.commands.push(sent),
      setSpeed: (speed) => game.speeds.push(speed),
      onError: (error) => game.errors.push(error.code),
      ...host,
    },
  });
  return { lore, game, content };
}

export async function play(parts, options) {
  return start(await load(bundle(parts)), options);
}
