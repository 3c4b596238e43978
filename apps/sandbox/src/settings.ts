const KEY = 'wickwood.settings';

/** Choices that belong to the player rather than to a save slot. */
export interface Settings {
  locale: string;
  muted: boolean;
}

// A browser may refuse storage. The settings then last until the page closes, which is no reason to stop.

export function readSettings(): Settings {
  const defaults = { locale: navigator.language, muted: false };
  try {
    return { ...defaults, ...JSON.parse(localStorage.getItem(KEY) ?? '{}') };
  } catch {
    return defaults;
  }
}

export function writeSettings(settings: Settings): void {
  try {
    localStorage.setItem(KEY, JSON.stringify(settings));
  } catch {}
}
