import type { Registry } from '@waylore/content';
import ar from './languages/ar.json' with { type: 'json' };
import de from './languages/de.json' with { type: 'json' };
import en from './languages/en.json' with { type: 'json' };
import es from './languages/es.json' with { type: 'json' };
import fr from './languages/fr.json' with { type: 'json' };
import he from './languages/he.json' with { type: 'json' };
import it from './languages/it.json' with { type: 'json' };
import ja from './languages/ja.json' with { type: 'json' };
import ko from './languages/ko.json' with { type: 'json' };
import nl from './languages/nl.json' with { type: 'json' };
import pl from './languages/pl.json' with { type: 'json' };
import pt from './languages/pt.json' with { type: 'json' };
import ru from './languages/ru.json' with { type: 'json' };
import tr from './languages/tr.json' with { type: 'json' };
import uk from './languages/uk.json' with { type: 'json' };
import zhHans from './languages/zh-Hans.json' with { type: 'json' };
import zhHant from './languages/zh-Hant.json' with { type: 'json' };

/** The site's own words. `{count}` stands for a number. */
export type Strings = Readonly<typeof en>;

const LANGUAGES = new Map<string, Strings>(
  Object.entries({ ar, de, en, es, fr, he, it, ja, ko, nl, pl, pt, ru, tr, uk }),
);

function builtIn(locale: string): Strings {
  const [language = '', ...subtags] = locale.toLowerCase().split(/[-_]/);
  if (language !== 'zh') return LANGUAGES.get(language) ?? en;
  return subtags.some((subtag) => ['hant', 'tw', 'hk', 'mo'].includes(subtag)) ? zhHant : zhHans;
}

/** The words for a locale. A project replaces one with the key `site.<name>` in its string files. */
export function stringsFor(locale: string, { structure, project }: Registry): Strings {
  const [{ code: main }] = project.locales;
  const strings = { ...builtIn(locale) };
  for (const name of Object.keys(strings) as (keyof Strings)[]) {
    const own = structure.strings.get(locale)?.get(`site.${name}`);
    // A language inherits the strings that it lacks, but our word in that language serves better.
    const inherited = locale !== main && own === structure.strings.get(main)?.get(`site.${name}`);
    if (own !== undefined && !inherited) strings[name] = own;
  }
  return strings;
}

/** Zensical's two statuses are translated, and any other is shown as typed. */
export function statusLabel(status: string | undefined, strings: Strings): string | undefined {
  return status === 'new' || status === 'deprecated' ? strings[status] : status;
}
