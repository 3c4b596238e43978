import type { Diagnostic, Fault, Report } from './diagnostic.ts';

type Finding = Diagnostic & Pick<Fault, 'fix'>;

/** The diagnostics of a compilation, by the step that found them, so that a step can be run again alone. */
export class Findings {
  readonly #steps: Map<string, Finding[]>;

  /** What `earlier` has found stands until its step is run again. */
  constructor(earlier?: Findings) {
    this.#steps = new Map(earlier ? earlier.#steps : []);
  }

  /** Starts a step anew, and drops what it had found: in all files, or only in some. So no two steps may share a name. */
  of(step: string, files?: ReadonlySet<string>): Report {
    const found = files ? (this.#steps.get(step) ?? []).filter(({ file }) => !files.has(file)) : [];
    this.#steps.set(step, found);
    return (diagnostic) => {
      if (!files || files.has(diagnostic.file)) found.push(diagnostic);
    };
  }

  /** As they were reported, each with its fix where it has one. */
  get all(): Finding[] {
    return [...this.#steps.values()].flat();
  }
}
