import { nothing, render } from 'lit';
import { createWalker, loadWorld, loadWorldProse, type PlayerAction, type Runtime } from 'waylore/runtime';
import { type Answer, screen } from './screen.ts';
import './mystery.css';

export interface MysteryOptions {
  readonly lore: Runtime;
  onExit(): void;
}

/** Plays docs/world in `root`, and gives the function that takes it away again. */
export async function mountMystery(root: HTMLElement, { lore, onExit }: MysteryOptions): Promise<() => void> {
  const [world, treeOf] = await Promise.all([loadWorld(lore.content), loadWorldProse(lore), lore.ready]);
  const walker = createWalker(lore, world);
  const host = root.appendChild(document.createElement('div'));
  let answer: Answer | undefined;

  const say = (name: string): string => lore.text.get(`mystery.${name}`) ?? name;

  function draw(): void {
    render(screen({ world, treeOf, scene: walker.scene(), answer, say, act, restart, exit: onExit }), host);
  }

  /** Brings what there is to read into view, and keeps the keyboard's place if its button has gone. */
  async function show(): Promise<void> {
    draw();
    const { activeElement } = document;
    if (!host.contains(activeElement) || activeElement?.matches(':disabled')) {
      host.querySelector('h2')?.focus({ preventScroll: true });
    }
    await Promise.all(Array.from(host.querySelectorAll('wiki-prose'), (prose) => prose.updateComplete));
    if (answer?.isParting === false) host.querySelector('.mystery-answer')?.scrollIntoView();
    else host.querySelector('.mystery-page')?.scrollTo(0, 0);
  }

  function act(action: PlayerAction): void {
    const before = walker.scene().room;
    const prose = walker.do(action);
    const { room, ending } = walker.scene();
    answer = prose.length > 0 ? { prose, isParting: room !== before || ending !== undefined } : undefined;
    if (action.type === 'take') answer = { prose: [world.items[action.item]?.long ?? ''], isParting: false };
    show();
  }

  function restart(): void {
    answer = undefined;
    walker.restart();
    show();
  }

  const unsubscribe = lore.subscribe(draw);
  show();
  return () => {
    unsubscribe();
    render(nothing, host);
    host.remove();
  };
}
