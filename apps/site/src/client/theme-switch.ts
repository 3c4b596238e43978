import { required } from './page.ts';

export function setUpThemeSwitch(): void {
  const { dataset } = document.documentElement;
  const select = required<HTMLSelectElement>('.wl-theme-switch select');
  select.value = dataset.theme ?? 'system';
  select.addEventListener('change', () => {
    dataset.theme = select.value;
    try {
      localStorage.setItem('waylore-theme', select.value);
    } catch {
      // Where storage is blocked, the choice holds for this page.
    }
  });
}
