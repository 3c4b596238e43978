import { scrollToEntry } from './sidebar.ts';

/** How far below the place where a jump puts it a heading counts as being read, in pixels. */
const READING_LINE = 48;

/** Marks the entry of the table of contents whose section is being read. */
export function followScroll(): void {
  const contents = document.getElementById('waylore-contents');
  if (!contents) return;
  const html = document.documentElement;
  const entries = [...contents.querySelectorAll('a')].flatMap((link) => {
    const heading = document.getElementById(decodeURIComponent(link.hash.slice(1)));
    return heading ? [{ link, heading }] : [];
  });

  const entryBeingRead = (): HTMLAnchorElement | undefined => {
    const shown = entries.filter(({ heading }) => heading.offsetParent);
    // The last sections of a page may be too short ever to reach the top.
    const atEnd = scrollY > 0 && scrollY + innerHeight >= html.scrollHeight - 2;
    const target = shown.find(({ heading }) => heading.matches(':target'));
    if (atEnd && target && target.heading.getBoundingClientRect().top >= 0) return target.link;
    const line = atEnd
      ? innerHeight
      : Number.parseFloat(getComputedStyle(html).scrollPaddingTop) + READING_LINE;
    return shown.findLast(({ heading }) => heading.getBoundingClientRect().top <= line)?.link;
  };

  let current: HTMLAnchorElement | undefined;
  const update = (): void => {
    const link = entryBeingRead();
    if (link === current) return;
    current?.removeAttribute('aria-current');
    current = link;
    if (!link) return;
    link.setAttribute('aria-current', 'location');
    scrollToEntry(contents, link);
  };

  for (const type of ['scroll', 'hashchange']) addEventListener(type, update, { passive: true });
  contents.addEventListener('click', () => contents.togglePopover(false));
  update();
}
