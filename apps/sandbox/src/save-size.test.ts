import content from 'virtual:waylore';
import { expect, test } from 'vitest';
import { createRuntime } from 'waylore/runtime';

test('after 100,000 encounters, a save is under 100 kB and has counted them all', () => {
  let turn = 0;
  const lore = createRuntime({ content, host: { tick: () => turn * 60, fact: () => turn % 100 } });
  const { encounters } = lore;
  const maps = Object.keys(content.index.maps);
  let pick = 0;
  for (; turn < 100_000; turn++) {
    encounters.setMap(maps[Math.floor(turn / 1000) % maps.length]);
    encounters.open(encounters.ids[turn % encounters.ids.length]);
    while (encounters.active) {
      const open = encounters.active.choices.filter(({ enabled }) => enabled);
      pick = (pick * 31 + 7) % 1009;
      if (!encounters.choose(open[pick % open.length]?.id)) encounters.close();
    }
  }
  const save = lore.save();
  const records = [save.encounters, ...Object.values(save.maps)].flatMap(Object.values);
  expect(records.reduce((sum, { seen }) => sum + seen, 0)).toBeGreaterThanOrEqual(100_000);
  expect(new Blob([JSON.stringify(save)]).size).toBeLessThan(100_000);
});
