export function setUpThemeSwitch(): void {
  const { dataset } = document.documentElement;
  const select = document.querySelector<HTMLSelectElement>('.wl-theme-switch select');
  if (!select) return;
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
