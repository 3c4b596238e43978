import { formatDiagnostics, type Registry } from '@waylore/content';
import type { ErrorPayload } from 'vite';

/**
 * Browser code that keeps Vite's overlay above the elements, which are in the top layer and so beat its
 * z-index. A modal dialog also gives it the keys. A panel that opens later takes the focus as it covers it.
 */
export const KEEP_OVERLAY_ON_TOP = `
if (globalThis.document?.body) {
  const dialog = document.createElement('dialog');
  dialog.style.cssText = 'padding: 0; border: 0';
  // Vite closes the overlay on Escape. The browser would go on to close the panel under it.
  dialog.addEventListener('keydown', (event) => event.key === 'Escape' && event.preventDefault());
  const raise = () => {
    dialog.remove();
    dialog.open = false;
    document.body.appendChild(dialog).showModal();
  };
  const follow = () => {
    const overlay = document.querySelector('body > vite-error-overlay');
    if (overlay) {
      dialog.replaceChildren(overlay);
      raise();
    } else if (!dialog.firstChild) dialog.remove();
  };
  const changes = new MutationObserver(follow);
  for (const parent of [document.body, dialog]) changes.observe(parent, { childList: true });
  document.addEventListener('focusin', ({ target }) => {
    if (dialog.open && dialog.isConnected && !dialog.contains(target)) queueMicrotask(raise);
  });
  follow();
}
`;

export function overlayOf({ diagnostics, project }: Registry): ErrorPayload | undefined {
  const errors = diagnostics.filter(({ severity }) => severity === 'error');
  const [first] = errors;
  if (!first) return undefined;
  return {
    type: 'error',
    err: {
      plugin: 'waylore',
      message: formatDiagnostics(errors, { dir: project.dir }),
      loc: { file: `${project.dir}/${first.file}`, line: first.line, column: first.column },
      stack: '',
    },
  };
}
