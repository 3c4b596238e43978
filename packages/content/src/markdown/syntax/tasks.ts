import { type Draft, draftText, element, isElement } from '../draft.ts';

/** What GFM leaves as text: a box with nothing after it, or with a mark of Obsidian's, such as `[/]`. */
const SYMBOL_BOX = /^\[([ xX/?!*"<>~+=-])\](?:[ \t]+|$)/;
/** Outside a vault, `[a]` and `[1]` more likely number a list. */
const ANY_BOX = /^\[([^[\]\n])\](?:[ \t]+|$)/u;

/** Opens a list item's body with a checkbox, if it is a task. `checked` is what GFM made of it. */
export function markTask([paragraph]: readonly Draft[], checked: boolean | undefined, inVault = false): void {
  if (!isElement(paragraph, 'p')) return;
  const { children } = paragraph;
  let state = checked ? 'x' : ' ';
  if (checked === undefined) {
    const [text] = children;
    const box = typeof text === 'string' && (inVault ? ANY_BOX : SYMBOL_BOX).exec(text);
    if (!box) return;
    state = box[1] ?? state;
    children[0] = text.slice(box[0].length);
  }
  const isCustom = !/[ x]/i.test(state);
  const label = draftText(children).trim().slice(0, 80) || '?';
  const checkbox = element('input', {
    type: 'checkbox',
    ...(state !== ' ' && { checked: '' }),
    disabled: '',
    'aria-label': isCustom ? `[${state}] ${label}` : label,
    ...(isCustom && { 'data-task': state }),
  });
  children.unshift(checkbox, ' ');
}
