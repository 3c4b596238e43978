import { AssertionError } from 'node:assert';
import { isDeepStrictEqual } from 'node:util';
import {
  type CommandType,
  type Content,
  type ContentId,
  createRuntime,
  type EncounterId,
  type FlagName,
  type HostCommand,
  type Line,
  type MapName,
  type Notice,
  type ObjectiveId,
  type ObjectiveStatus,
  type Runtime,
  type Scalar,
  type StageId,
  type TriggerPayload,
  type TriggerType,
} from '@waylore/runtime';
import { type Facts, Game, type GameOptions } from './game.ts';
import { describeOpen, describeRefusal, listed } from './reasons.ts';

/** A line of a script. Narration has no speaker. */
export interface Said {
  /** The ID of the speaker's article. */
  readonly speaker: string | undefined;
  readonly name: string | undefined;
  readonly mood: string | undefined;
  readonly text: string;
}

function toSaid({ speaker, text }: Line): Said {
  return { speaker: speaker?.id, name: speaker?.name, mood: speaker?.mood, text };
}

/** One game of a project's content. Each step returns the playthrough, and throws if it cannot be taken. */
export class Playthrough {
  /** The runtime itself, for whatever the steps here do not cover. */
  readonly lore: Runtime;
  readonly #game: Game;
  readonly #steps: string[] = [];
  readonly #said: Said[] = [];
  #turn: number | undefined;

  constructor(content: Content, options: GameOptions) {
    this.#game = new Game(options);
    this.lore = createRuntime({ content, host: this.#game, seed: options.seed ?? 0 });
    if (options.save !== undefined) this.#step('restore(save)', () => this.lore.restore(options.save));
    if (options.map !== undefined) this.setMap(options.map);
  }

  /** Every command that the game was sent, oldest first. */
  get commands(): readonly HostCommand[] {
    return this.#game.commands;
  }

  /** Every line of a conversation or a bark so far, oldest first. */
  get said(): readonly Said[] {
    return this.#said;
  }

  trigger(type: TriggerType, payload?: TriggerPayload): this {
    return this.#step(`trigger(${listed(payload ? [type, payload] : [type])})`, () =>
      this.lore.trigger(type, payload),
    );
  }

  open(id: EncounterId): this {
    return this.#step(`open("${id}")`, () => this.lore.encounters.open(id));
  }

  choose(choiceId: string): this {
    this.#game.refused.length = 0;
    return this.#step(`choose("${choiceId}")`, () => {
      if (this.lore.encounters.choose(choiceId)) return;
      this.#fail(`Cannot choose "${choiceId}". ${describeRefusal(choiceId, this.lore, this.#game)}`);
    });
  }

  close(): this {
    return this.#step('close()', () => {
      if (this.lore.encounters.close()) return;
      this.#fail(
        `Cannot close. ${describeOpen(this.lore)}${this.lore.encounters.active ? ' It demands a choice.' : ''}`,
      );
    });
  }

  cancel(): this {
    return this.#step('cancel()', this.lore.encounters.cancel);
  }

  setFacts(facts: Facts): this {
    return this.#step(`setFacts(${JSON.stringify(facts)})`, () => this.#game.learn(facts));
  }

  setFlag(name: FlagName, value: Scalar = true): this {
    return this.#step(`setFlag(${listed([name, value])})`, () => this.lore.flags.set(name, value));
  }

  setMap(name: MapName | (string & {})): this {
    return this.#step(`setMap("${name}")`, () => this.lore.encounters.setMap(name));
  }

  /** Moves the game's clock on, for cooldowns. */
  wait(ticks: number): this {
    return this.#step(`wait(${ticks})`, () => {
      this.#game.ticks += ticks;
    });
  }

  /** Saves, and loads that save. */
  reload(): this {
    return this.#step('reload()', () => {
      this.lore.restore(JSON.stringify(this.lore.save()));
      this.#turn = this.lore.encounters.conversation?.turn;
    });
  }

  startStage(id?: StageId): this {
    return this.#step(`startStage(${JSON.stringify(id) ?? ''})`, () => this.lore.tutorial.startStage(id));
  }

  latch(name: string): this {
    return this.#step(`latch("${name}")`, () => this.lore.tutorial.latch(name));
  }

  completeStage(): this {
    const { phase, canExtract } = this.lore.tutorial;
    this.#expect(phase === 'stage', 'Cannot complete a stage: none is in play.');
    this.#expect(canExtract, 'Cannot complete the stage: its "canExtract" does not hold.');
    return this.#step('completeStage()', () => this.lore.tutorial.completeStage());
  }

  expectOpen(id: EncounterId, node?: string): this {
    const { active, explain } = this.lore.encounters;
    this.#expect(
      active?.id === id,
      `Expected "${id}" to be open. ${explain(id).message} ${describeOpen(this.lore)}`,
    );
    return this.#expect(
      node === undefined || active?.node === node,
      `Expected the node "${node}". ${describeOpen(this.lore)}`,
    );
  }

  expectClosed(): this {
    return this.#expect(!this.lore.encounters.active, `Expected no encounter. ${describeOpen(this.lore)}`);
  }

  /** That it has ended this often, or at all. It is how to see that a notice or a silent encounter fired. */
  expectSeen(id: EncounterId, times?: number): this {
    const { seen, status, message } = this.lore.encounters.explain(id);
    const holds = status !== 'unknown' && (times === undefined ? seen > 0 : seen === times);
    return this.#expect(
      holds,
      `Expected "${id}" to be seen ${times ?? 'one or more'} times, not ${seen}. ${message}`,
    );
  }

  /** That exactly these choices can be made, in this order. */
  expectChoices(...ids: string[]): this {
    const enabled = this.lore.encounters.active?.choices
      .filter((choice) => choice.enabled)
      .map(({ id }) => id);
    const message = `Expected the choices ${listed(ids)}. Enabled: ${listed(enabled ?? [])}. ${describeOpen(this.lore)}`;
    return this.#expect(isDeepStrictEqual(enabled, ids), message);
  }

  /**
   * That the present node, or a bark of the last step, has a line with these words. The speaker is an ID or
   * a name, or `null` for narration.
   */
  expectSaid(speaker: string | null, words = ''): this {
    const lines = [...this.#nodeLines(), ...this.#barks().flatMap((bark) => bark.lines ?? [])].map(toSaid);
    const holds = lines.some(
      (line) => [line.speaker ?? null, line.name].includes(speaker) && line.text.includes(words),
    );
    const heard = listed(lines.map(({ name, text }) => (name ? `${name}: ${text}` : text)));
    return this.#expect(holds, `Expected ${speaker ?? 'the narration'} to say "${words}". Lines: ${heard}.`);
  }

  expectObjective(id: ObjectiveId, status: ObjectiveStatus, step?: string): this {
    const known = this.lore.content.index.objectives?.some((objective) => objective.id === id) ?? false;
    this.#expect(known, `There is no objective "${id}".`);
    const actual = this.lore.objectives.get(id);
    const describe = (state: string, at?: string): string => (at ? `${state} at "${at}"` : state);
    return this.#expect(
      actual.status === status && (step ?? actual.step) === actual.step,
      `Expected "${id}" to be ${describe(status, step)}, not ${describe(actual.status, actual.step)}.`,
    );
  }

  /** That some command of this type, or with all of these fields, was sent. */
  expectCommand(expected: CommandType | Partial<HostCommand>): this {
    const fields = Object.entries(typeof expected === 'string' ? { type: expected } : expected);
    const matches = (command: HostCommand): boolean =>
      fields.every(([key, value]) => isDeepStrictEqual(command[key], value));
    return this.#expect(
      this.commands.some(matches),
      `Expected the command ${listed([expected])}. Sent: ${listed(this.commands)}.`,
    );
  }

  expectJournal(contentId: ContentId, category?: string): this {
    const { entries } = this.lore.journal;
    const holds = entries.some(
      (entry) => entry.contentId === contentId && (category ?? entry.category) === entry.category,
    );
    const written = listed(entries.map((entry) => `${entry.contentId} (${entry.category})`));
    return this.#expect(
      holds,
      `Expected a ${category ?? 'journal'} entry for "${contentId}". Entries: ${written}.`,
    );
  }

  /** A flag that is not set is `false`. */
  expectFlag(name: FlagName, value: Scalar = true): this {
    const actual = this.lore.flags.get(name) ?? false;
    return this.#expect(
      actual === value,
      `Expected the flag "${name}" to be ${listed([value])}, not ${listed([actual])}.`,
    );
  }

  expectSpeed(speed: number): this {
    const actual = this.lore.time.speed;
    return this.#expect(
      actual === speed,
      `Expected the speed ${speed}, not ${actual}. ${describeOpen(this.lore)}`,
    );
  }

  expectUnlocked(contentId: ContentId, unlocked = true): this {
    this.#expect(this.lore.content.locate(contentId) !== undefined, `There is no article "${contentId}".`);
    const message = `Expected "${contentId}" to be ${unlocked ? 'unlocked' : 'locked'}.`;
    return this.#expect(this.lore.wiki.has(contentId) === unlocked, message);
  }

  /** That the coach line holds these words. */
  expectCoach(words: string): this {
    const { coach } = this.lore.tutorial;
    const message = `Expected the coach to say "${words}". ${coach === undefined ? 'It is silent.' : `It says "${coach}".`}`;
    return this.#expect(coach?.includes(words) ?? false, message);
  }

  #nodeLines(): readonly Line[] {
    const { conversation } = this.lore.encounters;
    return conversation?.script ? conversation.lines : [];
  }

  #barks(): Notice[] {
    return this.lore.notices.current.filter(({ kind }) => kind === 'bark');
  }

  /** As in a game, a frame follows each step, and the barks of the last have faded. */
  #step(name: string, action: () => void): this {
    for (const { id } of this.#barks()) this.lore.notices.dismiss(id);
    action();
    this.lore.update();
    const turn = this.lore.encounters.conversation?.turn;
    const entered = turn === this.#turn ? [] : this.#nodeLines();
    this.#turn = turn;
    this.#said.push(...[...this.#barks().flatMap((bark) => bark.lines ?? []), ...entered].map(toSaid));
    this.#steps.push(name);
    const [error] = this.#game.errors.splice(0);
    if (error) this.#fail(error.message);
    return this;
  }

  #expect(holds: boolean, message: string): this {
    return holds ? this : this.#fail(message);
  }

  #fail(message: string): never {
    throw new AssertionError({ message: `${message}\nSteps so far: ${this.#steps.join(', ') || 'none'}` });
  }
}
