export {
  type Article,
  type CompileOptions,
  type Config,
  compile,
  createBundle,
  type Diagnostic,
  defineConfig,
  formatDiagnostics,
  hasErrors,
  narration,
  type Project,
  type Registry,
  UsageError,
  type Watcher,
  watch,
  writeBundle,
} from '@waylore/content';
export { z } from 'zod';
