import { defineConfig } from 'waylore';
import { UI_TARGETS } from './apps/sandbox/src/hud/targets.ts';
import { KEYBOARD_LABELS } from './apps/sandbox/src/input/bindings.ts';
import { layoutSchema } from './apps/sandbox/src/simulation/maps/layout.ts';
import { CONTENT_COMMANDS, FACTS, TRIGGERS } from './apps/sandbox/src/simulation/vocabulary.ts';

export default defineConfig({
  roots: ['docs/wiki', 'docs/site'],
  mdx: true,
  locales: ['en', 'de'],
  site: {
    name: 'Wickwood',
    description: "A lamplighter's field guide: the wiki of Waylore's sample game.",
    logo: 'assets/lantern.svg',
    favicon: 'assets/lantern.svg',
    colors: { primary: '#21443b', accent: '#c8742f' },
  },
  triggers: TRIGGERS,
  facts: FACTS,
  commands: CONTENT_COMMANDS,
  uiTargets: UI_TARGETS,
  keys: KEYBOARD_LABELS,
  layout: layoutSchema,
  world: { folder: 'docs/world', publish: true },
  sources: ['apps/sandbox/src/**/*.ts', 'apps/sandbox/index.html'],
});
