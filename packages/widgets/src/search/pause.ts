const LONGEST_PAUSE = 250;
const PAGES_PER_MILLISECOND = 40;

/**
 * Waits for the reader's next key. In a large wiki each letter would load other pages, so the wait grows
 * with the wiki: in a small one, nobody notices it. `waited` milliseconds have passed since the last key.
 */
export function pauseForTyping(pages: number, waited = 0): Promise<void> {
  const pause = Math.min(LONGEST_PAUSE, pages / PAGES_PER_MILLISECOND);
  return new Promise((resolve) => setTimeout(resolve, Math.max(0, pause - waited)));
}
