import { type Command, Option } from 'commander';
import { UserError } from '../../util/user-error.js';
import { addExamples, addOutputFlags, encodingFlag, formatFlag, wholeNumber } from '../flags.js';
import type { GradeFlags } from '../grade/flags.js';

const FOR_MARKING = ['format', 'feedback', 'as', 'jobs'];
const MAX_JOBS = 256;

async function run(rubric: string | undefined, submissions: string | undefined, flags: GradeFlags): Promise<void> {
  if (flags.init !== undefined) {
    if (rubric !== undefined) throw new UserError('--init takes no other file. Say where to write the rubric with -o.');
    return (await import('../grade/set-up.js')).initRubric(flags.init, flags);
  }
  if (rubric === undefined) {
    throw new UserError('Name a rubric and a folder: mapkit grade <rubric> <submissions>. --init writes a rubric.');
  }
  if (flags.autograder !== undefined) {
    if (submissions !== undefined) throw new UserError('--autograder marks nothing, so it takes only the rubric.');
    return (await import('../grade/set-up.js')).makeAutograder(rubric, flags.autograder, flags);
  }
  if (submissions === undefined)
    throw new UserError('Name the folder to mark too: mapkit grade <rubric> <submissions>');
  return (await import('../grade/mark.js')).mark(rubric, submissions, flags);
}

export function define(command: Command): void {
  command
    .description("mark students' programs by a rubric (it runs them, and is no sandbox)")
    .argument('[rubric]', 'the JSON file that gives the command, the file expected, and the checks')
    .argument('[submissions]', "one student's folder, or a folder of them")
    .addOption(
      new Option('--init <name>', 'write a rubric to edit')
        .choices(['classic-engine', 'room-dictionary', 'console-game'])
        .conflicts([...FOR_MARKING, 'autograder']),
    )
    .addOption(formatFlag(['text', 'csv', 'json', 'gradescope']).default('text'))
    .option('--feedback <folder>', 'also write a web page for each student there')
    .addOption(new Option('--as <kind>', 'say whose the folder is').choices(['student', 'class']))
    .option('--jobs <number>', 'how many to mark at once (default: one for each core)', wholeNumber(1, MAX_JOBS))
    .addOption(
      new Option('--autograder <folder>', 'write what Gradescope needs to mark by the rubric').conflicts([
        ...FOR_MARKING,
        'output',
      ]),
    )
    .addOption(encodingFlag())
    .action(run);
  addExamples(
    addOutputFlags(command),
    'mapkit grade --init classic-engine -o rubric.json',
    'mapkit grade rubric.json submissions --format csv -o marks.csv --feedback feedback',
    'mapkit grade rubric.json --autograder autograder',
  );
}
