import { element } from './page.ts';

const CONFIRMATION_MS = 1500;

export function addCopyButtons(): void {
  // Browsers offer no clipboard to a page that is served over plain HTTP.
  if (!navigator.clipboard) return;
  const { copy = '', copied = '' } = document.body.dataset;
  for (const code of document.querySelectorAll('.prose pre:not(.no-copy) > code')) {
    const button = element('button', { type: 'button', ariaLive: 'polite' });
    const show = (glyph: string, label: string): void => {
      Object.assign(button, {
        className: `wl-tool wl-copy-button wl-glyph-${glyph}`,
        title: label,
        ariaLabel: label,
      });
    };
    show('copy', copy);
    button.addEventListener('click', async () => {
      await navigator.clipboard.writeText(code.textContent.replace(/\n$/, ''));
      show('check', copied);
      setTimeout(() => show('copy', copy), CONFIRMATION_MS);
    });
    // The button stands outside the block, so that it stays put while the code scrolls.
    code.parentElement?.before(element('div', { className: 'wl-copyable' }, button));
  }
}
