import { readFileSync } from 'node:fs';
import { type Command, Option } from 'commander';
import type { EditorPage } from '../../editor/page-html.js';
import type { ReadOptions } from '../../formats/source.js';
import { packageFile, statOf } from '../../node/files.js';
import { printable } from '../../util/text.js';
import { UserError } from '../../util/user-error.js';
import { addExamples, addOutputFlags, addReadFlags, wholeNumber } from '../flags.js';
import { checkJsonName, checkOutput, emit, type OutputFlags, say } from '../output.js';
import { stopRequest } from '../stop-request.js';

interface EditFlags extends ReadOptions, OutputFlags {
  readonly port?: number;
  readonly open: boolean;
  readonly page?: boolean;
}

async function loadPage(home: 'server' | 'browser'): Promise<EditorPage> {
  const { editorPage } = await import('../../editor/page-html.js');
  return editorPage(readFileSync(packageFile('dist/editor.js'), 'utf8'), home);
}

async function openBrowser(url: string): Promise<void> {
  const { default: open } = await import('open');
  const advise = (): void => say('No browser could be started. Open the address above in one.');
  await open(url).then((child) => child.on('error', advise).on('exit', (status) => status && advise()), advise);
}

async function serve(path: string, flags: EditFlags): Promise<void> {
  const [{ EditedFile }, { listen }, { settingsFor }] = await Promise.all([
    import('../../editor/server/edited-file.js'),
    import('../../editor/server/listen.js'),
    import('../validate/settings.js'),
  ]);
  const stats = statOf(path);
  const isNew = !stats || (stats.isFile() && stats.size === 0);
  if (isNew) {
    checkJsonName(path);
    checkOutput({ output: path, force: true });
  }
  const file = await EditedFile.open(path, (await settingsFor({ ...flags, format: 'json' })).options);
  const server = await listen({ file, page: await loadPage('server'), report: say }, flags.port);
  const stopped = stopRequest();
  const name = printable(path);
  if (file.isForeign) say(`Showing ${name}, which stays as it is. Press Ctrl+C to stop.`);
  else say(`${isNew ? 'Starting a new game' : 'Editing'}: every change is saved to ${name}. Press Ctrl+C to stop.`);
  await emit(`Listening on ${server.url}\n`);
  if (flags.open) await openBrowser(server.ticketUrl);
  await stopped;
  await server.close();
}

async function edit(path: string | undefined, flags: EditFlags): Promise<void> {
  if (flags.page) {
    if (path !== undefined) throw new UserError('The page of --page holds no map. Open the map from within it.');
    return emit((await loadPage('browser')).html, flags);
  }
  if (flags.output !== undefined) throw new UserError('-o goes with --page. The editor saves to the map itself.');
  if (path === undefined || path === '-') throw new UserError('Name a map, old or new: mapkit edit cave.json');
  await serve(path, flags);
}

export function define(command: Command): void {
  command
    .description('draw a map in the browser, and see at once whether it can be won')
    .argument('[file]', 'the map; a missing one starts a new game')
    .option('--port <number>', "the port (default: the map's own, if that is free)", wholeNumber(0, 65_535))
    .option('--no-open', 'print the address without opening a browser')
    .addOption(new Option('--page', 'write the editor as one web page that works offline').conflicts('port'))
    .action(edit);
  addReadFlags(addOutputFlags(command));
  addExamples(command, 'mapkit edit cave.json', 'mapkit edit --page -o editor.html');
}
