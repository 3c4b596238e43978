import type { Attributes, TreeElement, TreeNode } from '@waylore/runtime';
import { fold, isAbsoluteUrl } from '../../files/paths.ts';
import type { Addresses, Edition } from '../article.ts';
import type { Speaker } from '../publish/cast.ts';
import { readScript, type Speech } from '../publish/lines.ts';

/** A script's tree: its lead, then its sections side by side, with a paragraph for each spoken line. */
export function scriptTree(
  tree: readonly TreeNode[],
  cast: readonly Speaker[],
  edition: Edition,
  addresses: Addresses,
): TreeNode[] {
  function portraitAt(file: string | undefined): Attributes {
    if (file === undefined) return {};
    return isAbsoluteUrl(file) ? { 'data-portrait': file } : addresses.asset(file, 'data-portrait');
  }

  function spoken({ label, words }: Speech): TreeElement[] {
    const { mood, speakers } = label;
    return speakers.slice(0, 1).map(({ id, names, portrait, portraits }) => {
      const name = names.find((each) => fold(each) === fold(label.name)) ?? label.name;
      const article = edition.articles.get(id);
      const link = article?.inGame && addresses.article(article, undefined);
      const attributes = {
        'data-speaker': id,
        ...(mood && { 'data-mood': mood }),
        ...portraitAt(portraits.get(fold(mood ?? '')) ?? portrait),
      };
      return [
        'p',
        attributes,
        ['b', { class: 'speaker' }, link ? ['a', link, name] : name, ':'],
        ' ',
        ...words,
      ];
    });
  }

  return readScript(tree, cast).parts.flatMap(({ id, blocks }): TreeNode[] => {
    const lines = blocks.flatMap((block) => ('label' in block ? spoken(block) : [block]));
    return id === undefined ? lines : [['section', { 'data-section': id }, ...lines]];
  });
}
