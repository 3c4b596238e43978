import { Argument, Command, CommanderError, Option } from 'commander';
import { description, version } from '../../../../package.json' with { type: 'json' };
import { reportFailure } from './failure.ts';
import { parsePath, parsePort, projectOptions } from './flags.ts';
import { DONE, type Status, WRONG_CALL } from './status.ts';

const STRICT = 'fail on warnings too';
const BASE = 'the path that the site is served under, such as /wiki/';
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
    .option('--fix', 'first rewrite wikilinks and ID links as file links, and quote invalid YAML values')
    .option('--walkthrough', "print a route to each of the world's endings")
    .action(async (dir, flags) => finish(await (await import('./check.ts')).check(dir, flags)));

  readsProject(program.command('build'))
    .description('build the website')
    .addArgument(dirArgument())
    .option('--out <FOLDER>', 'where to write it (default: site/ in DIR)', parsePath)
    .option('--base <PATH>', BASE)
    .option('--strict', STRICT)
    .option('--offline', 'make a site that works from file://, search included')
    .action(async (dir, flags) => finish(await (await import('./build.ts')).build(dir, flags)));

  readsProject(program.command('dev'))
    .description('serve the website, live, on loopback')
    .addArgument(dirArgument())
    .option('--port <N>', 'the port; 0 takes any (default: 4321, or a free one)', parsePort)
    .option('--base <PATH>', BASE)
    .action(async (dir, flags) => finish(await (await import('./dev.ts')).dev(dir, flags)));

  readsProject(program.command('bundle'))
    .description("write the game's content: index.json, lazy chunks, assets and types")
    .addArgument(dirArgument())
    .option('--out <FOLDER>', 'where to write it (default: content/ in DIR)', parsePath)
    .option('--strict', STRICT)
    .action(async (dir, flags) => finish(await (await import('./bundle.ts')).bundle(dir, flags)));

  readsProject(program.command('mv'))
    .description('move an article or folder, and rewrite the links into and out of it')
    .argument('<FROM>', 'the file or folder', parsePath)
    .argument('<TO>', 'its new path, which must not exist', parsePath)
    .option(
      '--dir <DIR>',
      "the project's folder (default: the one around FROM, else the current one)",
      parsePath,
    )
    .action(async (from, to, flags) => finish(await (await import('./mv.ts')).mv(from, to, flags)));

  readsProject(program.command('release'))
    .description('record the IDs that saves can hold in waylore.lock')
    .addArgument(dirArgument())
    .option('--retire <ID...>', 'released IDs that were removed on purpose')
    .action(async (dir, flags) => finish(await (await import('./release.ts')).release(dir, flags)));

  readsProject(program.command('export-text'))
    .description('write all that a player reads, for a translator')
    .argument('<LOCALE>', 'the language to translate into')
    .addArgument(dirArgument())
    .requiredOption('--out <FILE>', 'a .po or .csv file', parsePath)
    .action(async (locale, dir, flags) =>
      finish(await (await import('./text.ts')).exportText(locale, dir, flags)),
    );

  readsProject(program.command('import-text'))
    .description("write a translator's file back as Markdown and strings")
    .argument('<FILE>', 'a .po or .csv file from export-text', parsePath)
    .addArgument(dirArgument())
    .option('--locale <LOCALE>', 'the language, where the file does not say it')
    .action(async (file, dir, flags) =>
      finish(await (await import('./text.ts')).importText(file, dir, flags)),
    );

  readsProject(program.command('lsp'))
    .description('run the language server for an editor, on standard input and output')
    .argument('[DIR]', "the project's folder (default: the one that the editor has open)", parsePath)
    // Editors add these by themselves.
    .addOption(new Option('--stdio').hideHelp())
    .addOption(new Option('--clientProcessId <PID>').hideHelp())
    .action(async (dir, flags) => finish((await import('./lsp.ts')).lsp(dir, flags)));

  program
    .command('import-world')
    .description('turn a world object into Markdown; overwrites nothing')
    .argument('<FILE>', 'JSON, or a module that exports the world', parsePath)
    .requiredOption('--out <FOLDER>', 'where to write the files', parsePath)
    .action(async (file, flags) =>
      finish(await (await import('./import-world.ts')).importWorld(file, flags)),
    );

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
