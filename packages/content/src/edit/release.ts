import { compilationOf, compileWith } from '../compile.ts';
import type { Diagnostic, Report } from '../diagnostics/diagnostic.ts';
import { UsageError } from '../diagnostics/errors.ts';
import { suggestOrList } from '../diagnostics/suggest.ts';
import { attempt } from '../files/files.ts';
import { LOCK_FILE } from '../game/files.ts';
import { inventoryOf, isWithin, ownName, pathsOf } from '../game/ledger/inventory.ts';
import { loadLock, reportVanished, type Vanished, vanishedFrom } from '../game/ledger/ledger.ts';
import { withOverlay } from '../project/load.ts';
import type { Registry } from '../registry.ts';
import { PageStore } from '../wiki/read/store.ts';
import { type Revision, wholeFile } from './change.ts';
import { transact } from './transaction.ts';

export interface ReleaseOptions {
  /** Released IDs that are gone on purpose, each by its path in the lock or by its own ID. */
  readonly retire?: readonly string[];
}

export interface Release {
  /** Relative to the project. */
  readonly file: string;
  readonly added: readonly string[];
  readonly retired: readonly string[];
  /** The errors that stand in the way. With any, nothing was written. */
  readonly diagnostics: readonly Diagnostic[];
}

/** The vanished paths that a name means, as a path or else as an ID. A map's means those of its encounters. */
function pathsNamed(name: string, vanished: readonly Vanished[]): string[] {
  const namesOf = ({ path, map }: Vanished): string[] => (map === undefined ? [path] : [path, map]);
  const exact = vanished.filter((each) => namesOf(each).includes(name));
  const byId = vanished.filter((each) => namesOf(each).some((path) => ownName(path).id === name));
  const paths = (exact.length > 0 ? exact : byId).map(({ path }) => path);
  if (paths.length === 0) {
    const hint =
      suggestOrList(name, new Set(vanished.flatMap(namesOf))) ?? 'Remove it from the project first.';
    throw new UsageError(`"${name}" is not a released ID that has gone.`, hint);
  }
  return paths;
}

type Planned = Release & { readonly revisions: readonly Revision[] };

function errorsOf({ diagnostics }: Registry): Diagnostic[] {
  return diagnostics.filter(({ severity }) => severity === 'error');
}

/** What `check` would fail on, once the lock has this text. */
async function errorsWith(text: string, registry: Registry): Promise<Diagnostic[]> {
  const project = withOverlay(registry.project, new Map([[LOCK_FILE, text]]));
  const store = new PageStore(project.dir, { cache: false, bodies: false });
  const since = { earlier: compilationOf(registry), changed: new Set([LOCK_FILE]) };
  return errorsOf((await compileWith(project, store, since)).registry);
}

async function planRelease(registry: Registry, retire: readonly string[]): Promise<Planned> {
  const bytes = attempt(() => registry.project.files.bytes(LOCK_FILE));
  const errors = errorsOf(registry);
  const refusal = (diagnostics: readonly Diagnostic[]): Planned => ({
    revisions: [],
    file: LOCK_FILE,
    added: [],
    retired: [],
    diagnostics,
  });
  if (errors.some(({ code }) => code !== 'vanished-id')) return refusal(errors);

  const faults: Diagnostic[] = [];
  const report: Report = (diagnostic) => faults.push(diagnostic);
  const lock = await loadLock(registry.project, report);
  if (!lock) return refusal(faults);
  const inventory = inventoryOf(registry);
  const vanished = vanishedFrom(lock, registry, inventory, registry.ledger?.renames);
  const retired = new Set(retire.flatMap((name) => pathsNamed(name, vanished)));
  reportVanished(
    vanished.filter(({ path }) => !retired.has(path)),
    lock,
    registry.project,
    report,
  );
  if (faults.length > 0) return refusal(faults);

  // Former IDs stay: saves hold them, so their `previousIds` are needed for good.
  const present = new Set(pathsOf(inventory));
  const kept = [...lock.ids.keys()].filter((path) => !isWithin(path, retired));
  const stillRetired = lock.retired.filter((path) => !present.has(path));
  const { lockText } = await import('../game/ledger/lock.ts');
  const text = lockText(new Set([...kept, ...present]), [...stillRetired, ...retired]);
  const remaining = await errorsWith(text, registry);
  if (remaining.length > 0) return refusal(remaining);
  const translations =
    registry.project.locales.length > 1
      ? await (await import('./translation/record.ts')).recordTranslations(registry)
      : [];
  const revisions = [wholeFile(LOCK_FILE, text, bytes), ...translations];
  const added = [...present].filter((path) => !lock.ids.has(path));
  return { file: LOCK_FILE, added, retired: [...retired], diagnostics: [], revisions };
}

/** Records every ID that a save can hold in `waylore.lock`, and what each translation was made from. */
export async function release(registry: Registry, { retire = [] }: ReleaseOptions = {}): Promise<Release> {
  const { file, added, retired, diagnostics } = await transact(registry.project.dir, () =>
    planRelease(registry, retire),
  );
  return { file, added, retired, diagnostics };
}
