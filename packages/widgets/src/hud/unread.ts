import { html, nothing } from 'lit';
import type { Hud } from './hud.ts';
import { say } from './strings.ts';

export function drawUnread(hud: Hud, isUnread: boolean): unknown {
  return isUnread ? html`<span part="unread" role="img" aria-label=${say(hud, 'unread')}></span>` : nothing;
}
