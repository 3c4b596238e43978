import {
  type Draft,
  type DraftElement,
  draftText,
  eachElement,
  element,
  isElement,
  isPending,
  standIn,
} from '../draft.ts';
import { LINE_LEAD, type Syntax } from './syntax.ts';
import { quotedTitle, titledBlock } from './titled-block.ts';

const OPENING = new RegExp(String.raw`^(${LINE_LEAD})===([!+]{0,2}) +".*"[ \t]{0,80}(?:<!--.*)?$`, 'gm');

/** As many as the stylesheet has rules for. More go on in a new set. */
const MAX_TABS = 20;

/** One tab, which is later grouped with those beside it. */
export function tabMember(
  title: Draft[],
  body: Draft[],
  isSelected: boolean,
  opensSet: boolean,
): DraftElement {
  const flags = `${isSelected ? '+' : ''}${opensSet ? '!' : ''}`;
  return standIn('tab', flags, [element('label', {}, title), element('div', { class: 'tab' }, body)]);
}

/**
 * The bar is a group of radio buttons, which gives the keyboard its arrows with no script. Each bar is a
 * form of its own, so that sets stay apart however often a page is shown in one document.
 */
function tabSet(members: readonly DraftElement[]): DraftElement {
  const selected = members.findLast(({ value }) => value?.includes('+')) ?? members[0];
  const bar = element('form', { class: 'tab-bar', method: 'dialog' });
  const panels = members.map((member) => {
    const [label, panel] = member.children as [DraftElement, DraftElement];
    label.tab = draftText(label.children);
    label.children.unshift(
      element('input', { type: 'radio', name: 'tab', ...(member === selected && { checked: '' }) }),
    );
    bar.children.push(label);
    return panel;
  });
  return element('div', { class: 'tabs' }, [bar, ...panels]);
}

function groupTabs(parent: DraftElement): void {
  if (!parent.children.some((child) => isPending(child, 'tab'))) return;
  const groups: (Draft | DraftElement[])[] = [];
  for (const child of parent.children) {
    const last = groups.at(-1);
    if (!isPending(child, 'tab')) groups.push(child);
    else if (Array.isArray(last) && last.length < MAX_TABS && !child.value?.includes('!')) last.push(child);
    else groups.push([child]);
  }
  parent.children = groups.map((group) => (Array.isArray(group) ? tabSet(group) : group));
}

/** The IDs that links to a tab have on a Zensical site. */
function numberTabs(root: DraftElement): void {
  let set = 0;
  eachElement(root, ({ tag, children }) => {
    if (tag !== 'form') return;
    set++;
    for (const [index, label] of children.entries()) {
      if (isElement(label) && isElement(label.children[0]))
        label.children[0].attributes.id = `__tabbed_${set}_${index + 1}`;
    }
  });
}

/** Zensical's `=== "Tab"`. `===!` starts a new set, and `===+` is the tab that shows first. */
export const tabs: Syntax = {
  blocks({ text }, context) {
    if (!text.includes('===')) return [];
    return Array.from(text.matchAll(OPENING)).flatMap((match) => {
      const [, lead = '', flags = ''] = match;
      const build = (title: Draft[], body: Draft[]): DraftElement =>
        tabMember(title, body, flags.includes('+'), flags.includes('!'));
      return titledBlock(match, lead, quotedTitle(match[0]), build, context);
    });
  },
  transform(root, { options }) {
    eachElement(root, groupTabs);
    if (options.pythonMarkdown) numberTabs(root);
  },
};
