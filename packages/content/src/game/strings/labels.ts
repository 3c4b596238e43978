const CHOICE_IDS = ['continue', 'skip', 'finish', 'close'];

/** In the order of `CHOICE_IDS`. */
const LABELS = new Map<string, readonly string[]>([
  ['en', ['Continue', 'Skip', 'Finish', 'Close']],
  ['ar', ['متابعة', 'تخطي', 'إنهاء', 'إغلاق']],
  ['de', ['Weiter', 'Überspringen', 'Fertig', 'Schließen']],
  ['es', ['Continuar', 'Omitir', 'Terminar', 'Cerrar']],
  ['fr', ['Continuer', 'Passer', 'Terminer', 'Fermer']],
  ['it', ['Continua', 'Salta', 'Fine', 'Chiudi']],
  ['ja', ['続ける', 'スキップ', '終了', '閉じる']],
  ['ko', ['계속', '건너뛰기', '완료', '닫기']],
  ['pl', ['Dalej', 'Pomiń', 'Zakończ', 'Zamknij']],
  ['pt', ['Continuar', 'Pular', 'Concluir', 'Fechar']],
  ['ru', ['Продолжить', 'Пропустить', 'Завершить', 'Закрыть']],
]);

/** The string that labels a choice which has no label of its own. */
export function labelKeyOf(choiceId: string): string {
  return `choices.${choiceId}`;
}

export function builtInLabels(locale: string): [key: string, label: string][] {
  const labels = LABELS.get(locale.toLowerCase().replace(/[-_].*/, '')) ?? [];
  return labels.map((label, index) => [labelKeyOf(CHOICE_IDS[index] ?? ''), label]);
}

/** A language's strings. A built-in label in that language beats the default language's words. */
export function withBuiltInLabels(
  locale: string,
  own: ReadonlyMap<string, string>,
  fallback: ReadonlyMap<string, string>,
): Map<string, string> {
  return new Map([...builtInLabels('en'), ...fallback, ...builtInLabels(locale), ...own]);
}
