import type { Page } from 'playwright';
import { expect } from 'vitest';
import type { App } from '../src/app.ts';
import type { Camera } from '../src/renderer/camera.ts';
import { distance, type Point } from '../src/simulation/geometry.ts';
import type { Run } from '../src/simulation/state.ts';

declare global {
  const wickwood: { app: App; camera: Camera };
}

export async function press(page: Page, name: string | RegExp): Promise<void> {
  await page.getByRole('button', { name }).click();
}

export async function runOf(page: Page): Promise<Run> {
  const run = await page.evaluate(() => wickwood.app.game.state.run);
  if (!run) throw new Error('No run is under way.');
  return run;
}

/** Makes the choice by its label. A panel ignores presses for a moment after it opens, so this tries until one counts. */
export async function choose(page: Page, label: string): Promise<void> {
  const scene = (): Promise<string> =>
    page.evaluate(() => JSON.stringify(wickwood.app.lore.encounters.active));
  const button = page.locator('encounter-panel').getByRole('button', { name: label }).last();
  await button.waitFor();
  const before = await scene();
  await expect
    .poll(async () => {
      if ((await scene()) === before) await button.click();
      return scene();
    })
    .not.toBe(before);
}

/** Runs the game for some steps and pauses it again, so that a slow test cannot overshoot. */
export function advance(page: Page, ticks: number): Promise<void> {
  return page.evaluate(async (ticks) => {
    const { game, lore } = wickwood.app;
    const until = (game.state.run?.tick ?? 0) + ticks;
    const going = (run?: Run): boolean => !!run && run.tick < until && !run.outcome && game.speed > 0;
    lore.time.setPlayerSpeed(1);
    while (going(game.state.run)) await new Promise(requestAnimationFrame);
    lore.time.setPlayerSpeed(0);
  }, ticks);
}

/** Walks in a straight line by real key presses, until there or until an encounter opens. */
export async function walkTo(page: Page, place: Point): Promise<void> {
  for (;;) {
    const { x, y, stopped } = await page.evaluate(() => {
      const { game, lore } = wickwood.app;
      const { player, outcome } = game.state.run ?? {};
      return { x: player?.x ?? 0, y: player?.y ?? 0, stopped: Boolean(outcome ?? lore.encounters.active) };
    });
    if (stopped || distance({ x, y }, place) < 0.75) return;
    const toward = (gap: number, less: string, more: string): string[] =>
      Math.abs(gap) < 0.5 ? [] : [gap < 0 ? less : more];
    const keys = [...toward(place.x - x, 'a', 'd'), ...toward(place.y - y, 'w', 's')];
    for (const key of keys) await page.keyboard.down(key);
    await advance(page, Math.min(30, distance({ x, y }, place) * 6));
    for (const key of keys) await page.keyboard.up(key);
  }
}

/** Where a place on the map is in the window, once the camera has come to rest. */
export function onScreen(page: Page, place: Point): Promise<Point> {
  return page.evaluate(async (place) => {
    const { camera } = wickwood;
    for (let last = ''; last !== JSON.stringify(camera.view); ) {
      last = JSON.stringify(camera.view);
      for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
    }
    const { x, y, w, h } = camera.view;
    return { x: ((place.x - x) / w) * innerWidth, y: ((place.y - y) / h) * innerHeight };
  }, place);
}

/** Sets out from the title screen, past the two opening encounters. */
export async function setOut(page: Page): Promise<void> {
  await press(page, 'Set out on the expedition');
  await choose(page, 'Close');
  await choose(page, 'Skip');
}

/** Records the first trials as cleared, with their grants, in place of a quarter of an hour's play. */
export function skipTrials(page: Page, count: number): Promise<void> {
  return page.evaluate((count) => {
    const { tutorial } = wickwood.app.lore;
    for (const { id } of tutorial.stages.slice(0, count)) {
      tutorial.startStage(id);
      tutorial.completeStage();
    }
  }, count);
}
