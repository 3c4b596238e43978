import type { Choice, Step } from '@waylore/runtime';
import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { Session } from './session.ts';
import { type Subject, stepsOf } from './subjects.ts';

type Row = readonly [tag: string, name: string, why: string];

/** The choices that the player cannot make, or does not even see. */
function closedChoices({ active, play }: Session): Row[] {
  const node =
    active?.kind === 'encounter' && active.definition.nodes.find(({ id }) => id === play.place?.node);
  const offered = play.lore.encounters.active?.choices ?? [];
  return (node ? node.choices : []).flatMap(({ id, requires }: Choice): Row[] => {
    const offer = offered.find((each) => each.id === id);
    if (offer?.enabled) return [];
    const why =
      requires && !play.lore.holds(requires)
        ? play.game.explain(requires)
        : 'It is offered once, and has been chosen.';
    return [[offer ? 'disabled' : 'hidden', id, why]];
  });
}

function stepInPlay({ play: { lore } }: Session, subject: Subject | undefined): Step | undefined {
  if (!subject || subject.kind === 'encounter') return undefined;
  const present = subject.kind === 'stage' ? lore.tutorial.step?.id : lore.objectives.get(subject.id).step;
  return stepsOf(subject.definition).find(({ id }) => id === present);
}

/** What a player would not be told. */
function drawBackstage(session: Session): unknown {
  const { subject, play } = session;
  const { encounters, highlights, tutorial } = play.lore;
  const step = stepInPlay(session, subject);
  const exit = subject?.kind === 'stage' && !tutorial.canExtract && subject.definition.canExtract;
  const rows: Row[] = [
    ...closedChoices(session),
    ...(step ? [['waiting', step.id, play.game.explain(step.until)] as const] : []),
    ...(exit ? [['closed', 'canExtract', play.game.explain(exit)] as const] : []),
    ...highlights.active.map(({ target }): Row => ['highlight', target, '']),
    ...encounters.queue.map((id): Row => ['queued', id, '']),
    ...(play.isOffPath
      ? [['edited', '', 'Your moves no longer lead here, so you were put back in your place.'] as const]
      : []),
  ];
  if (rows.length === 0) return nothing;
  return html`<ul class="uses backstage" aria-label="What the player is not told">
    ${rows.map(([tag, name, why]) => html`<li><b class="tag">${tag}</b><span><code>${name}</code> ${why}</span></li>`)}
  </ul>`;
}

/** What the game would do next. */
function drawNext(session: Session): unknown {
  const { subject, address, play } = session;
  const { tutorial, objectives } = play.lore;

  const card = (text: string, label?: string, action?: () => void): TemplateResult =>
    html`<p class="next"><span>${text}</span>${label && html`<button @click=${action}>${label}</button>`}</p>`;
  if (!address)
    return card('There is no encounter, objective or stage yet. One that you write shows here at once.');
  if (!subject) return card(`There is no ${address.kind} “${address.id}”.`);
  const { id } = subject;
  const open = (node?: string) => () => session.make({ kind: 'open', subject: address, node });
  if (subject.kind === 'objective') return card(`The objective is ${objectives.get(id).status}.`);
  if (subject.kind === 'encounter') {
    const { seen, message } = play.game.explainEncounter(id);
    const times = seen > 1 ? `${seen} times` : 'once';
    return seen > 0
      ? card(`It has been seen ${times}.`, 'Play it again', open())
      : card(message, 'Open it anyway', open());
  }
  if (tutorial.phase === 'lobby')
    return card('This is the lobby.', 'Start the stage', open(subject.definition.steps[0]?.id));
  if (tutorial.phase === 'idle') return card('The stage is cleared.');
  return card('The game says when a stage is cleared.', 'Complete the stage', () =>
    session.make({ kind: 'complete' }),
  );
}

/** A game would take these events for its own elements'. */
function keepInside(event: Event): void {
  event.stopPropagation();
}

/** A game's elements, which get the lab's own runtime. A new start has a new panel, at its first line. */
export function drawScreen(session: Session): TemplateResult {
  const { lore } = session.play;
  const hasJournal = session.subject?.kind === 'objective' || lore.journal.entries.length > 0;
  return html`<div class="screen" role="region" aria-label="The game" tabindex="0" @waylore-open=${keepInside} @waylore-close=${keepInside} @waylore-toggle=${keepInside}>
    <coach-line inline></coach-line>
    ${keyed(session.play.recording.seed, html`<encounter-panel inline no-stand-ins></encounter-panel>`)}
    ${session.active ? drawBackstage(session) : nothing}
    <notice-toasts inline duration="0"></notice-toasts>
    ${session.active ? nothing : [drawNext(session), drawBackstage(session)]}
    <journal-list inline ?hidden=${!hasJournal} ?collapsed=${!!lore.encounters.active}></journal-list>
    <wiki-panel></wiki-panel>
  </div>`;
}
