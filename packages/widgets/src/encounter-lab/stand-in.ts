import {
  type Condition,
  type Content,
  createRuntime,
  type Encounter,
  type Explanation,
  type Objective,
  type Runtime,
  type Save,
  type Scalar,
  type Stage,
} from '@waylore/runtime';
import type { Effect } from './effects.ts';
import { CLOCK, type Input, inputOf, keyOf, leavesOf } from './inputs.ts';
import { hubsIn } from './paths.ts';
import type { Origin } from './recording.ts';
import { CONTINUE, doorTo, FORCED, rig, SKIPPED } from './rig.ts';
import { findSubject, isNamed, type Subject, stepsOf } from './subjects.ts';
import { describeCommand, describeCondition, describeInput, describeValue } from './wording.ts';

/** A runtime with no store, and the game behind it: it answers what the writer has set, and does nothing. */
export class StandIn {
  readonly lore: Runtime;
  /** The commands and errors so far. Whoever reads them takes them out. */
  readonly heard: Effect[] = [];
  readonly #content: Content;
  /** The facts, the rolls and the clock. The runtime holds the other inputs. */
  readonly #values = new Map<string, Scalar | undefined>();
  #skipped: readonly Scalar[] = [];
  #isForcing = false;

  constructor(content: Content, seed: number, origin: Origin | undefined) {
    this.#content = content;
    for (const [input, value] of origin?.facts ?? []) this.#values.set(keyOf(input), value);
    this.lore = createRuntime({
      content: rig(content),
      seed,
      host: {
        tick: () => Number(this.get(CLOCK) ?? 0),
        fact: (name, param) => this.#fact(name, param),
        dispatch: (command) => this.heard.push({ kind: 'command', text: describeCommand(command) }),
        onError: ({ message }) => this.heard.push({ kind: 'error', text: message }),
      },
    });
    if (origin) this.#edit(() => ({ ...origin.save, seed: String(seed) }));
    this.lore.update();
  }

  #fact(name: string, param: Scalar | undefined): unknown {
    if (name === SKIPPED) return this.#skipped.includes(param ?? '');
    if (name === FORCED) return this.#isForcing && this.get({ kind: 'roll', name: String(param) });
    return this.get({ kind: 'fact', name, param });
  }

  /** Rolls are forced only while something happens, so a choice goes on showing its true odds. */
  act(action: () => void): void {
    this.#isForcing = true;
    action();
    this.lore.update();
    this.#isForcing = false;
    this.lore.update();
  }

  /** Changes what only a save can. No save holds the stage in play, so that is started again. */
  #edit(change: (save: Save) => Partial<Save>): void {
    const { lore } = this;
    const { phase, stage } = lore.tutorial;
    const save = lore.save();
    lore.restore({ ...save, ...change(save) });
    lore.update();
    if (phase !== 'idle') lore.tutorial.startStage(phase === 'stage' ? stage?.id : undefined);
  }

  get(input: Input): Scalar | undefined {
    const { lore } = this;
    const { kind, name } = input;
    if (kind === 'flag') return lore.flags.get(name);
    if (kind === 'map') return lore.encounters.map;
    if (kind === 'seen') return lore.encounters.hasSeen(name);
    if (kind === 'chose') return lore.holds({ chose: name });
    if (kind === 'latch') return lore.holds({ latch: name });
    if (kind !== 'objective') return this.#values.get(keyOf(input));
    return this.#find(kind, name) && lore.objectives.get(name).status;
  }

  set(input: Input, value: Scalar | undefined): void {
    const { lore } = this;
    const { kind, name } = input;
    if (kind === 'flag') lore.flags.set(name, value);
    else if (kind === 'map') lore.encounters.setMap(value?.toString());
    else if (kind === 'seen') this.#setProgress(name, { seen: value ? 1 : 0 });
    else if (kind === 'chose') this.#setChosen(name, !!value);
    else if (kind === 'objective') this.#setStanding(name, value);
    else if (kind !== 'latch') this.#values.set(keyOf(input), value);
    else if (value) lore.tutorial.latch(name);
  }

  #find(kind: Subject['kind'], id: string): Subject | undefined {
    return findSubject(this.#content.index, { kind, id, map: this.lore.encounters.map });
  }

  #setProgress(name: string, fields: Partial<Save['encounters'][string]>): void {
    const { id = name, map } = this.#find('encounter', name) ?? {};
    const changed = (records: Save['encounters'] = {}): Save['encounters'] => ({
      ...records,
      [id]: { seen: 0, ...records[id], ...fields },
    });
    this.#edit(({ encounters, maps }) =>
      map === undefined
        ? { encounters: changed(encounters) }
        : { maps: { ...maps, [map]: changed(maps[map]) } },
    );
  }

  #setChosen(name: string, isChosen: boolean): void {
    const cut = name.lastIndexOf('/');
    const choice = name.slice(cut + 1);
    const subject = this.#find('encounter', name.slice(0, cut));
    if (subject?.kind !== 'encounter') return;
    const { id: encounter, map, definition } = subject;
    const node = definition.nodes.find(({ choices }) => choices.some(({ id }) => id === choice))?.id ?? '';
    this.#edit(({ history }) => ({
      history: isChosen
        ? [...history, { encounter, map, node, choice, tick: 0 }]
        : history.filter((made) => made.encounter !== encounter || made.choice !== choice),
    }));
  }

  #setStanding(id: string, status: Scalar | undefined, done: readonly string[] = []): void {
    this.#edit(({ objectives: { [id]: _, ...others } = {} }) => ({
      objectives:
        status === 'active' || status === 'done' || status === 'failed'
          ? { ...others, [id]: { status, done } }
          : others,
    }));
  }

  /** Starts something whatever its conditions say, at its start or at one of its nodes or steps. */
  open(subject: Subject, node: string | undefined): void {
    const { kind, id, map, definition } = subject;
    const parts =
      kind === 'encounter'
        ? [...definition.nodes, ...(definition.pick ?? []).map((id) => ({ id }))]
        : stepsOf(definition);
    const part = parts.find((each) => isNamed(each, node))?.id;
    if (node !== part && !part) this.heard.push({ kind: 'note', text: node ?? '', why: `is not in ${id}.` });
    if (kind === 'stage') this.#openStage(definition, part);
    else if (kind === 'objective') this.#setStanding(id, 'active', stepsBefore(definition, part));
    else this.#openEncounter(definition, map, part);
  }

  #openEncounter(encounter: Encounter, map: string | undefined, node: string | undefined): void {
    const { encounters } = this.lore;
    const { id, nodes, pick = [] } = encounter;
    if (map !== undefined) encounters.setMap(map);
    if (node && nodes.length > 0) {
      this.#edit(() => ({ active: { id, map, node: doorTo(node), hubs: hubsIn(encounter).get(node) } }));
      encounters.choose(CONTINUE);
      return;
    }
    // A shuffle shows the one section that it has left.
    if (node) this.#setProgress(id, { shown: pick.filter((section) => section !== node) });
    encounters.cancel();
    encounters.open(id);
  }

  #openStage(stage: Stage, step: string | undefined): void {
    const isInLobby = !!stage.lobby && !stage.steps.some(({ id }) => id === step);
    this.#skipped = stepsBefore(stage, step);
    this.lore.tutorial.leaveStage();
    this.#edit(({ tutorial }) => ({
      tutorial: { ...tutorial, stage: stage.id, done: false, lobbyDone: !isInLobby },
    }));
    this.lore.tutorial.startStage();
  }

  /** Where an encounter stands, and why. */
  explainEncounter(id: string): Explanation {
    const explanation = this.lore.encounters.explain(id);
    const subject = explanation.status === 'condition' ? this.#find('encounter', id) : undefined;
    const when = subject?.kind === 'encounter' && subject.definition.trigger?.when;
    return when && !this.lore.holds(when) ? { ...explanation, message: this.explain(when) } : explanation;
  }

  /** The parts of a condition that fail, and the values that they read. */
  explain(condition: Condition): string {
    if ('all' in condition) {
      const failing = condition.all.filter((part) => !this.lore.holds(part));
      return failing.map((part) => this.explain(part)).join(' ');
    }
    const inputs = leavesOf(condition).map(inputOf);
    const values = inputs.map(
      (input) => `${inputs.length > 1 ? describeInput(input) : 'it'} is ${describeValue(this.get(input))}`,
    );
    return `Needs ${describeCondition(condition)}${values[0] ? `; ${[...new Set(values)].join(', ')}` : ''}.`;
  }
}

function stepsBefore(definition: Objective | Stage, step: string | undefined): string[] {
  const ids = stepsOf(definition).map(({ id }) => id);
  return ids.slice(0, Math.max(0, ids.indexOf(step ?? '')));
}
