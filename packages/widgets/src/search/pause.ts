const LONGEST_PAUSE = 250;
const PAGES_PER_MILLISECOND = 40;

/**
 * Waits for the reader's next key. In a large wiki each letter would load other pages, so the wait grows
 * with the wiki: in a small one, nobody notices it.
 */
export function pauseForTyping(pages: number): Promise<void> {
  return new Promise((resolve) =>
    setTimeout(resolve, Math.min(LONGEST_PAUSE, pages / PAGES_PER_MILLISECOND)),
  );
}
