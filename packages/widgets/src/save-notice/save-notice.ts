import type { Release } from '@waylore/runtime';
import { html, nothing } from 'lit';
import { STAND_IN } from '../hud/element.ts';
import { say } from '../hud/frame-strings.ts';
import { findHud, type Hud, PROVIDED } from '../hud/hud.ts';
import { load } from '../hud/lazy.ts';
import { LazyElement, type View } from '../hud/lazy-element.ts';
import { Layer, RANK } from '../overlay/layer.ts';

function hasNews(hud: Hud | undefined): boolean {
  const autosave = hud?.lore.autosave;
  return !!(autosave?.problem ?? autosave?.replaced.length);
}

/**
 * Says that progress is not being stored for as long as that lasts, and offers the ways out.
 *
 * @csspart panel - The notice.
 * @csspart title - What is wrong.
 * @csspart text - Why, or what was set aside.
 * @csspart actions - A row of buttons.
 * @csspart action - One of them.
 * @csspart fold - The button that makes the notice small, and large again.
 * @csspart header - The title's row.
 * @csspart body - All under it.
 * @csspart error - The plain notice that shows until the rest has loaded.
 * @csspart tool - Each button that is only an icon.
 * @csspart icon - Each icon.
 */
export class SaveNotice extends LazyElement {
  constructor() {
    super();
    new Layer(this, RANK.ring, () => hasNews(this.hud));
  }

  protected override get needsView(): boolean {
    return hasNews(this.hud);
  }

  protected async loadView(): Promise<View> {
    return (await load('saves')).createView(this);
  }

  // A store may fail because the network has, and then the view cannot load either.
  protected override draw(hud: Hud): unknown {
    const plain = html`<p part="panel error" role="alert">${say(hud, 'notSaving')}</p>`;
    return super.draw(hud) ?? (hud.lore.autosave?.problem ? plain : nothing);
  }
}

/** Adds a notice once there is something to say, if the game has none on the page. */
export function supplySaveNotice(hud: Hud): Release {
  const notice = document.createElement('save-notice');
  notice.toggleAttribute(STAND_IN);
  function supply(): void {
    const { root, tags } = hud;
    if (!hasNews(hud) || tags.has('save-notice') || findHud(root) !== hud) notice.remove();
    else if (!notice.isConnected)
      ((root as Element).shadowRoot ?? (root as Document).body ?? root).append(notice);
  }
  supply();
  addEventListener(PROVIDED, supply);
  const unsubscribe = hud.lore.subscribe(supply);
  return () => {
    removeEventListener(PROVIDED, supply);
    unsubscribe();
    notice.remove();
  };
}
