import type { Diagnostic, PartName } from '@waylore/content';
import type { PartProps } from '../theme/props.ts';
import type { Frame, Theme } from '../theme/view.ts';
import type { CompiledParts } from './compile.ts';

const ON_EVERY_PAGE = ['header', 'footer'] as const;
const AROUND_AN_ARTICLE = ['aboveArticle', 'belowArticle'] as const;

function propsOf({ title, lang, siteName, root, home, languages, article }: Frame): PartProps {
  return { title, lang, siteName, root, home, languages, article };
}

/** The theme with the project's own parts in it. `onFault` gives the HTML to show for one whose code fails. */
export function withParts(
  theme: Theme,
  { printers }: CompiledParts,
  onFault: (fault: Diagnostic) => string,
): Theme {
  if (printers.size === 0) return theme;

  async function complete(frame: Frame, names: readonly PartName[]): Promise<Frame> {
    const parts: Partial<Record<PartName, string>> = {};
    const url = new URL(frame.address, 'http://localhost');
    for (const name of names) {
      const print = printers.get(name);
      if (!print) continue;
      const original = await theme.part(name, frame);
      const printed = await print({ props: propsOf(frame), url, original });
      parts[name] = typeof printed === 'string' ? printed : original + onFault(printed);
    }
    return { ...frame, parts };
  }

  return {
    ...theme,
    async article(view) {
      const names = view.frame.article ? [...ON_EVERY_PAGE, ...AROUND_AN_ARTICLE] : ON_EVERY_PAGE;
      return theme.article({ ...view, frame: await complete(view.frame, names) });
    },
    listing: async (view) => theme.listing({ ...view, frame: await complete(view.frame, ON_EVERY_PAGE) }),
  };
}
