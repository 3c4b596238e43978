import type { Content, Runtime, Scalar, TriggerPayload } from '@waylore/runtime';
import { type Input, keyOf, MAP, readFact } from './inputs.ts';
import { allMentions } from './mentions.ts';
import { Play } from './play.ts';
import { type Move, type Origin, type Recording, rewind, settingsOf } from './recording.ts';
import { type Address, findSubject, type Subject } from './subjects.ts';

/** What a writer does in the lab. All but a step forward is a new play of a changed recording. */
export class Session {
  play: Play;
  address: Address | undefined;
  readonly #onChange: () => void;

  constructor(content: Content, onChange: () => void) {
    this.play = new Play(content, { seed: Math.random(), moves: [] });
    this.#onChange = onChange;
  }

  get content(): Content {
    return this.play.content;
  }

  /** What the writer has picked. */
  get subject(): Subject | undefined {
    return this.address && findSubject(this.content.index, this.address);
  }

  /** The encounter that is open, which the subject or a trigger may have led to. */
  get active(): Subject | undefined {
    const { place } = this.play;
    return place && findSubject(this.content.index, place);
  }

  /** How many moves it took to start. There is no stepping back past them. */
  get opening(): number {
    return this.play.log.findIndex(({ move }) => move.kind !== 'set') + 1;
  }

  replay(content: Content, recording: Recording = this.play.recording): void {
    this.play = new Play(content, recording);
    this.#onChange();
  }

  make(move: Move): void {
    this.play.make(move);
    this.#onChange();
  }

  rewind(count: number): void {
    if (count >= this.opening) this.replay(this.content, rewind(this.play.recording, count));
  }

  /** An encounter starts with what the writer has set. A stage or an objective would be done at once. */
  start(address: Address, node?: string, content = this.content): void {
    const { origin } = this.play.recording;
    const isKept = address.kind === 'encounter' && this.address?.kind === 'encounter';
    const settings = settingsOf(this.play.recording).filter(({ input }) => isKept || input === MAP);
    const subject = findSubject(content.index, address);
    const map = subject?.map ?? address.map;
    const moves: Move[] = [
      ...settings.filter(({ input }) => input !== MAP || map === undefined),
      ...(map === undefined ? [] : [{ kind: 'set', input: MAP, value: map } as const]),
      { kind: 'open', subject: address, node },
    ];
    this.address = address;
    this.replay(content, { seed: Math.random(), origin, moves });
  }

  restart(): void {
    if (this.address)
      this.start({ ...this.address, map: this.subject?.map ?? this.play.lore.encounters.map });
  }

  /** Starts again with nothing set: from a new game, or from a copy of a running one. */
  reset(game?: Runtime): void {
    const origin = game && copyOf(game, this.content);
    this.play = new Play(this.content, { seed: 0, origin, moves: [] });
    this.restart();
    this.#onChange();
  }

  /** A value that is changed twice running, as while it is typed, is one move. */
  set(input: Input, value: Scalar | undefined): void {
    const { recording } = this.play;
    const { moves } = recording;
    const isOfInput = (move?: Move): boolean => move?.kind === 'set' && keyOf(move.input) === keyOf(input);
    // The runtime cannot undo a latch, so the move that set it goes.
    if (input.kind === 'latch' && !value)
      this.replay(this.content, { ...recording, moves: moves.filter((move) => !isOfInput(move)) });
    else if (isOfInput(moves.at(-1))) this.replay(this.content, rewind(recording, moves.length - 1));
    if (this.play.game.get(input) !== value) this.make({ kind: 'set', input, value });
  }

  /** Until the writer has played on, a trigger takes the place of opening by ID, which would stand in its way. */
  fire(type: string, payload: TriggerPayload): void {
    const { recording } = this.play;
    const moves = recording.moves.filter(({ kind }) => kind !== 'set');
    if (moves.length === 1 && moves[0]?.kind === 'open' && moves[0].subject.kind === 'encounter')
      this.replay(this.content, { ...recording, moves: settingsOf(recording), place: undefined });
    this.make({ kind: 'trigger', type, payload });
  }
}

function copyOf(game: Runtime, content: Content): Origin {
  const { tutorial, ...save } = game.save();
  const facts = new Map<string, [Input, Scalar]>();
  for (const { name, sample } of allMentions(content)) {
    const value = name.kind === 'fact' ? readFact(game, name, sample) : undefined;
    if (name.kind === 'fact' && value !== undefined) facts.set(keyOf(name), [name, value]);
  }
  return {
    save: { ...save, active: undefined, queue: [], parts: {}, tutorial: { ...tutorial, owed: [] } },
    facts: [...facts.values()],
  };
}
