/** Lets the keyboard reach the blocks that scroll sideways, and only those. */
export function makeScrollersFocusable(): void {
  const observer = new ResizeObserver((entries) => {
    for (const { target } of entries) {
      if (target.scrollWidth > target.clientWidth) target.setAttribute('tabindex', '0');
      else target.removeAttribute('tabindex');
    }
  });
  for (const block of document.querySelectorAll('.prose :is(pre, table, .diagram, .math)'))
    observer.observe(block);
}
