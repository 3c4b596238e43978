import { element, linkedPage, offline, required, root } from './page.ts';
import { offlineIndex } from './search/offline-index.ts';

const DELAY_MS = 250;
/** Pixels between a preview and its link, or the window's edge. */
const GAP = 8;

interface Preview {
  readonly title: string | undefined;
  readonly summary: string | undefined;
}

async function loadPreview(url: string): Promise<Preview | undefined> {
  if (offline) return (await offlineIndex()).pages.find((page) => new URL(page.url, root).href === url);
  const page = new DOMParser().parseFromString(await (await fetch(url)).text(), 'text/html');
  const property = (name: string): string | undefined =>
    page.querySelector<HTMLMetaElement>(`meta[property="og:${name}"]`)?.content;
  return { title: property('title'), summary: property('description') };
}

function place(card: HTMLElement, link: Element): void {
  const { left, top, bottom } = link.getBoundingClientRect();
  const furthest = document.documentElement.clientWidth - card.offsetWidth - GAP;
  const fitsBelow = bottom + card.offsetHeight + GAP * 2 < innerHeight;
  card.style.left = `${Math.max(GAP, Math.min(left, furthest))}px`;
  card.style.top = `${fitsBelow ? bottom + GAP : top - card.offsetHeight - GAP}px`;
}

/** Shows an article's summary while its link is hovered or focused. */
export function previewLinks(): void {
  const card = element('div', {
    id: 'waylore-preview',
    className: 'wl-preview',
    role: 'tooltip',
    popover: 'manual',
  });
  let active: Element | undefined;
  let timer: number | undefined;

  const hide = (): void => {
    clearTimeout(timer);
    active?.removeAttribute('aria-describedby');
    active = undefined;
    card.remove();
  };

  const show = async (link: Element, url: string): Promise<void> => {
    hide();
    active = link;
    const preview = await loadPreview(url).catch(() => undefined);
    if (active !== link || !preview?.summary) return;
    card.replaceChildren(
      element('strong', { dir: 'auto' }, preview.title ?? ''),
      element('div', { dir: 'auto' }, preview.summary),
    );
    required('main').append(card);
    card.showPopover();
    place(card, link);
    link.setAttribute('aria-describedby', card.id);
  };

  const follow = (event: Event): void => {
    if (event instanceof PointerEvent && event.pointerType === 'touch') return;
    clearTimeout(timer);
    const target = linkedPage(event);
    if (event.composedPath().some((node) => node === card || node === active)) return;
    const wanted = target?.link.closest('.prose, .wl-connections');
    timer = window.setTimeout(target && wanted ? () => show(target.link, target.url) : hide, DELAY_MS);
  };

  addEventListener('pointerover', follow);
  addEventListener('focusin', follow);
  addEventListener('pagehide', hide);
  addEventListener('scroll', () => active && place(card, active), { passive: true });
  addEventListener('keydown', ({ key }) => key === 'Escape' && hide());
}
