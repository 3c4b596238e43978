import { type Recording, recordPages } from './pages.ts';
import { recordSettings } from './settings.ts';

/** Puts a wiki's names into the index. This reads each page's text again, so it waits until the index is asked for. */
export async function recordWiki(recording: Recording): Promise<void> {
  await recordPages(recording);
  recordSettings(recording.wiki, recording.recorder);
}
