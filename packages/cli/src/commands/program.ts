import { Argument, Command, CommanderError } from 'commander';
import { description, version } from '../../../../package.json' with { type: 'json' };
import { reportFailure } from './failure.ts';
import { parsePath, projectOptions } from './flags.ts';
import { DONE, type Status, WRONG_CALL } from './status.ts';

const STRICT = 'fail on warnings too';
const EXIT_STATUS = '\nExit status: 0 done, 1 content errors (or warnings, with --strict), 2 a wrong call.';

function dirArgument(): Argument {
  return new Argument('[DIR]', "the project's folder").default('.', 'the current one').argParser(parsePath);
}

/** Each command's module loads when it is called, so that none pays for another's libraries. */
function createProgram(finish: (status: Status) => void): Command {
  const program = new Command('waylore')
    .description(description)
    .version(version, '-v, --version')
    .addHelpText('afterAll', EXIT_STATUS)
    .showHelpAfterError('Add --help to see what it takes.')
    .allowExcessArguments(false)
    .exitOverride();

  function readsProject(command: Command): Command {
    for (const option of projectOptions()) command.addOption(option);
    return command;
  }

  program
    .command('init')
    .description('write a small working project; overwrites nothing')
    .addArgument(dirArgument())
    .action(async (dir) => finish(await (await import('./init.ts')).init(dir)));

  readsProject(program.command('check'))
    .description('report every diagnostic in one run')
    .addArgument(dirArgument())
    .option('--json', 'print counts and diagnostics as JSON')
    .option('--all', 'print every warning, however many are of one kind')
    .option('--strict', STRICT)
    .action(async (dir, flags) => finish(await (await import('./check.ts')).check(dir, flags)));

  readsProject(program.command('bundle'))
    .description("write the game's content: index.json, lazy chunks, assets and types")
    .addArgument(dirArgument())
    .option('--out <FOLDER>', 'where to write it (default: content/ in DIR)', parsePath)
    .option('--strict', STRICT)
    .action(async (dir, flags) => finish(await (await import('./bundle.ts')).bundle(dir, flags)));

  readsProject(program.command('release'))
    .description('record the IDs that saves can hold in waylore.lock')
    .addArgument(dirArgument())
    .option('--retire <ID...>', 'released IDs that were removed on purpose')
    .action(async (dir, flags) => finish(await (await import('./release.ts')).release(dir, flags)));

  return program;
}

/** Runs the command line. Nothing is thrown: a failure is printed, and shows in the status. */
export async function run(args: readonly string[]): Promise<Status> {
  let status: Status = DONE;
  try {
    await createProgram((result) => {
      status = result;
    }).parseAsync(args, { from: 'user' });
    return status;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? DONE : WRONG_CALL;
    return reportFailure(error);
  }
}
