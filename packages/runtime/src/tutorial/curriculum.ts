import type { TutorialSave } from '../saves/format.ts';
import type { Stage } from './format.ts';

/** The stage to play next. Where the saved one is gone, it is the first that was not cleared. */
export function nextStage(stages: readonly Stage[], saved: TutorialSave): Stage | undefined {
  if (saved.done) return undefined;
  const uncleared = ({ id }: Stage): boolean => !saved.cleared.includes(id);
  return stages.find(({ id }) => id === saved.stage) ?? stages.find(uncleared);
}

/** Owes a stage's grants, the first time. Only the stage that was due moves the player on, so none is left out. */
export function recordCleared(stages: readonly Stage[], saved: TutorialSave, stage: Stage): void {
  const due = nextStage(stages, saved);
  if (!saved.cleared.includes(stage.id)) {
    saved.cleared.push(stage.id);
    saved.owed.push(...stage.grants.map(({ id, command }) => ({ ...command, grantId: id })));
  }
  if (stage !== due) return;
  const following = stages.find(({ id }) => !saved.cleared.includes(id));
  saved.stage = (following ?? stage).id;
  saved.done = !following;
  if (following?.lobby) saved.lobbyDone = false;
}
