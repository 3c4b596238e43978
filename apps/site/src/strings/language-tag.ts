/** A locale's code as browsers and `Intl` need it. MkDocs writes `pt_BR`, and a project may invent a region. */
export function languageTag(code: string): string {
  try {
    return new Intl.Locale(code.replaceAll('_', '-')).baseName;
  } catch {
    return code.replace(/[-_].*/, '');
  }
}
