import type { ArticleBody } from '../articles/format.ts';
import { excerpt } from '../articles/tree.ts';
import type { Content } from '../bundle/content.ts';
import type { Core } from '../core/core.ts';
import type { WayloreError } from '../core/error.ts';
import type { NoticeBoard } from '../notices/notices.ts';
import type { Text } from '../text/format.ts';
import type { Words } from '../text/words.ts';
import type { Unlocks } from '../unlocks/unlocks.ts';
import { choiceLine, fillTree, type Line, lineOf, toLines } from './lines.ts';

/** How many earlier lines a conversation keeps. */
const MAX_EARLIER = 100;
const passes = (check: () => boolean): boolean => check();
const NONE: readonly Line[] = [];

export interface Conversation {
  /** Rises whenever a node is entered, even the same one again. */
  readonly turn: number;
  /** Those of the present node. There are none until `state` is `ready`. */
  readonly lines: readonly Line[];
  /** What was said and chosen since it opened, oldest first. No save holds them. */
  readonly earlier: readonly Line[];
  readonly state: 'loading' | 'ready' | 'failed';
  /** False for any other article, which is one line of narration. */
  readonly script: boolean;
  /** The address of its article's cover. */
  readonly cover: string | undefined;
  /** The language it is written in, where that is not the player's. */
  readonly fallback: string | undefined;
}

/** Turns what encounters show into lines. */
export interface Narrator {
  /** The conversation whose present node shows `ref`. It starts to load what it lacks. */
  conversation(ref: string): Conversation;
  begin(): void;
  /** Puts the present node's lines, and the label that the player picked, among the earlier ones. */
  pass(ref: string, label: Text | undefined): void;
  /** Posts a section of a script as a bark. False for any other article. */
  bark(ref: string): boolean;
  retry(): void;
}

/** The lines of a node, which stand for as long as every answer that they were made from does. */
interface Reading {
  readonly content: Content;
  readonly id: string;
  readonly body: ArticleBody;
  readonly lines: readonly Line[];
  readonly checks: readonly (() => boolean)[];
}

/** A node that was passed, and the label that was picked in it. */
interface Turn {
  readonly ref: string;
  readonly label: Text | undefined;
}

export function createNarrator(core: Core, words: Words, unlocks: Unlocks, board: NoticeBoard): Narrator {
  const readings = new Map<string, Reading>();
  const requests = new Map<string, 'loading' | 'failed'>();
  let turns: Turn[] = [];
  let earlier: Line[] = [];
  /** The language of `earlier`. Its lines keep the values that they had, until that changes. */
  let earlierIn: Content | undefined;
  let turn = 0;
  let last: Conversation | undefined;

  const articleOf = (ref: string): string => core.content.locate(ref)?.id ?? ref;

  function read(ref: string): Reading | undefined {
    const { content } = core;
    const known = readings.get(ref);
    if (known?.content === content && known.checks.every(passes)) return known;
    const found = content.locate(ref);
    const body = found && content.loadedBody(found.id);
    if (!body) return undefined;
    const checks: (() => boolean)[] = [];
    const noting =
      <Answer>(ask: (name: string) => Answer) =>
      (name: string): Answer => {
        const answer = ask(name);
        checks.push(() => ask(name) === answer);
        return answer;
      };
    const reader = { isLocked: noting(unlocks.isLocked), url: content.url };
    const tree = fillTree(excerpt(content, body.tree, found, reader) ?? [], noting(words.live));
    const lines = content.isScript(found.id) ? toLines(tree) : [lineOf('narration', tree)];
    const reading = { content, id: found.id, body, lines, checks };
    readings.set(ref, reading);
    return reading;
  }

  function request(id: string): 'loading' | 'failed' {
    if (!requests.has(id)) {
      requests.set(id, 'loading');
      core.content.body(id).then(
        () => core.changes.show(() => requests.delete(id)),
        () => core.changes.show(() => requests.set(id, 'failed')),
      );
    }
    return requests.get(id) ?? 'loading';
  }

  function recall({ ref, label }: Turn, lines = read(ref)?.lines): void {
    // Without the lines of one turn, all are read again when they are next asked for.
    if (!lines) earlierIn = undefined;
    for (const line of lines ?? NONE) earlier.push(line);
    if (label) earlier.push(choiceLine(words.format(label)));
  }

  function conversation(ref: string): Conversation {
    const { content } = core;
    const reading = read(ref);
    const id = reading?.id ?? articleOf(ref);
    const lines = reading?.lines ?? NONE;
    const state = reading ? 'ready' : request(id);
    if (last?.turn === turn && last.lines === lines && last.state === state) return last;
    if (earlierIn !== content) {
      earlierIn = content;
      earlier = [];
      for (const passed of turns) recall(passed);
    }
    const { cover, fallback } = reading?.body ?? {};
    last = {
      turn,
      lines,
      earlier: earlier.slice(-MAX_EARLIER),
      state,
      script: content.isScript(id),
      cover: cover && content.url(cover),
      fallback,
    };
    return last;
  }

  function retry(): void {
    for (const [id, state] of requests) if (state === 'failed') requests.delete(id);
  }

  return {
    conversation,
    begin() {
      turns = [];
      earlier = [];
      earlierIn = core.content;
      turn++;
      retry();
    },
    pass(ref, label) {
      const passed = { ref, label };
      recall(passed, last?.turn === turn && last.state === 'ready' ? last.lines : undefined);
      if (turns.push(passed) > 2 * MAX_EARLIER) {
        turns = turns.slice(-MAX_EARLIER);
        earlier = earlier.slice(-MAX_EARLIER);
      }
      turn++;
    },
    bark(ref) {
      const { id = articleOf(ref), lines } = read(ref) ?? {};
      if (!core.content.isScript(id)) return false;
      // Said again, it is news again.
      board.amend('bark', ref);
      board.post({ kind: 'bark', contentId: ref, lines: lines ?? NONE });
      if (lines) return true;
      core.content.body(id).then(
        () => {
          // There are none if the language has changed meanwhile.
          const loaded = read(ref);
          board.amend('bark', ref, loaded && { lines: loaded.lines });
        },
        (error: WayloreError) => {
          board.amend('bark', ref);
          core.game.report(error);
        },
      );
      return true;
    },
    retry: () => core.changes.show(retry),
  };
}
