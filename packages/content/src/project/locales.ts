import type { Locale } from './project.ts';

export interface LocaleSettings {
  readonly code: string;
  readonly name?: string;
  readonly dir?: Locale['dir'];
}

export const LOCALE_CODE = /^[a-z]{2,3}(?:[-_][a-z\d]{2,8})*$/i;

const RIGHT_TO_LEFT = new Set(['Adlm', 'Arab', 'Hebr', 'Mand', 'Nkoo', 'Rohg', 'Samr', 'Syrc', 'Thaa']);

/** Fills in what the platform knows of a language. One that it does not know is named by its code. */
export function describeLocale({ code, name, dir }: LocaleSettings): Locale {
  // Asking `Intl` loads its data, which most projects never need.
  if (code === 'en') return { code, name: name ?? 'English', dir: dir ?? 'ltr' };
  try {
    const tag = new Intl.Locale(code.replaceAll('_', '-'));
    const ownName = new Intl.DisplayNames(tag, { type: 'language' }).of(tag.baseName) ?? code;
    return {
      code,
      name: name ?? ownName.replace(/^./u, (first) => first.toLocaleUpperCase(tag)),
      dir: dir ?? (RIGHT_TO_LEFT.has(tag.maximize().script ?? '') ? 'rtl' : 'ltr'),
    };
  } catch {
    return { code, name: name ?? code, dir: dir ?? 'ltr' };
  }
}
