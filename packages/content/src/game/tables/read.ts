import type { Project } from '../../project/project.ts';
import { nameBelow, type Reader } from '../files.ts';

/** Each table as the game would load it. `items/weapons.yaml` is the table `items.weapons`. */
export async function readTables(
  files: readonly string[],
  project: Project,
  reader: Reader,
): Promise<Map<string, unknown>> {
  const tables = new Map<string, unknown>();
  for (const file of files) {
    const name = nameBelow(project.paths.tables, file).normalize().replaceAll('/', '.');
    const data = await reader.data(file);
    if (tables.has(name)) {
      data?.error(
        'duplicate-definition',
        `Another file is also the table "${name}".`,
        'Keep one of the two.',
      );
    } else if (data) {
      tables.set(name, data.value);
    }
  }
  return tables;
}
