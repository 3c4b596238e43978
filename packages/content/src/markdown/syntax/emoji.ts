import { element } from '../draft.ts';
import { ICON_NAME } from '../finish/icons.ts';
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
  inline(prose) {
    if (prose.text.search(SHORTCODE) < 0) return [];
    return loadEmoji().then((characters) =>
      tokensOf(prose, SHORTCODE, (raw) => {
        const name = raw.slice(1, -1);
        if (ICON_NAME.test(name)) return element('span', { class: 'icon twemoji', 'data-icon': name });
        const character = characters.get(name) ?? flag(name);
        return character && element('span', { class: 'emoji' }, [character]);
      }),
    );
  },
};
