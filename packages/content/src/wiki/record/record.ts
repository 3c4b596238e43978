import type { Recorder } from '../../references/references.ts';
import type { Wiki } from '../wiki.ts';
import { recordPages } from './pages.ts';
import { recordSettings } from './settings.ts';

export async function recordWiki(wiki: Wiki, recorder: Recorder): Promise<void> {
  await recordPages(wiki, recorder);
  recordSettings(wiki, recorder);
}
