// The language server over its standard input and output. Times run from sending a keystroke to having its findings.
import { spawn } from 'node:child_process';
import { EventEmitter, once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { createProtocolConnection, type PublishDiagnosticsParams } from 'vscode-languageserver/node';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { endless } from '../../test/support/lsp-maps.js';
import { CLI, median, printTable, runNode, type Suite } from '../measure.js';

const KEYSTROKES = 40;
const EDITS = 1000;
const TYPING_MILLISECONDS = 100;
/** Linux counts a process's time in hundredths of a second. */
const TICK_MILLISECONDS = 10;

async function startServer(folder: string) {
  const child = spawn(process.execPath, [CLI, 'lsp', '--stdio'], {
    env: { ...process.env, NODE_EXTRA_CA_CERTS: undefined, NODE_OPTIONS: undefined },
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  const connection = createProtocolConnection(child.stdout, child.stdin);
  const events = new EventEmitter();
  connection.onNotification('textDocument/publishDiagnostics', (params: PublishDiagnosticsParams) => {
    events.emit(`${params.uri} ${params.version}`, params);
  });
  connection.listen();
  const capabilities = { textDocument: { publishDiagnostics: { relatedInformation: true } } };
  await connection.sendRequest('initialize', {
    processId: process.pid,
    rootUri: pathToFileURL(folder).href,
    capabilities,
  });
  const proc = (name: string): string => readFileSync(`/proc/${child.pid}/${name}`, 'utf8');

  /** Opens a map, in which `type` then adds a letter before `mark` and removes it in turn. */
  async function open(name: string, text: string, mark: number) {
    const uri = pathToFileURL(join(folder, name)).href;
    const position = TextDocument.create(uri, '', 0, text).positionAt(mark);
    let version = 1;
    const findings = async (): Promise<PublishDiagnosticsParams> =>
      (await once(events, `${uri} ${version}`, { signal: AbortSignal.timeout(120_000) }))[0];
    const type = (): Promise<void> => {
      const isAdding = ++version % 2 === 0;
      const range = { start: position, end: { ...position, character: position.character + (isAdding ? 0 : 1) } };
      const contentChanges = [{ range, text: isAdding ? 'q' : '' }];
      return connection.sendNotification('textDocument/didChange', { textDocument: { uri, version }, contentChanges });
    };
    void connection.sendNotification('textDocument/didOpen', { textDocument: { uri, languageId: '', version, text } });
    await findings();
    return {
      type,
      hover: () => connection.sendRequest('textDocument/hover', { textDocument: { uri }, position }),
      async typeAndWait(): Promise<void> {
        void type();
        const { diagnostics } = await findings();
        const isDangling = diagnostics.some(({ code }) => code === 'dangling-exit');
        if (isDangling !== (version % 2 === 0))
          throw new Error(`The findings in ${name} did not follow the keystroke.`);
      },
    };
  }

  return {
    open,
    cpuMilliseconds(): number {
      const [user, system] = proc('stat').split(') ')[1]!.split(' ').slice(11);
      return (Number(user) + Number(system)) * TICK_MILLISECONDS;
    },
    megabytes: (): number => Number(/VmRSS:\s*(\d+)/.exec(proc('status'))![1]) / 1024,
    stop(): void {
      connection.dispose();
      child.kill();
    },
  };
}

type Server = Awaited<ReturnType<typeof startServer>>;

async function withServer<Result>(folder: string, use: (server: Server) => Promise<Result>): Promise<Result> {
  const server = await startServer(folder);
  return use(server).finally(server.stop);
}

async function timeOf(work: () => Promise<unknown>): Promise<number> {
  const started = performance.now();
  await work();
  return performance.now() - started;
}

/** The server's CPU time is left out where a proof runs all the while. */
async function rowOf(what: string, step: () => Promise<unknown>, server?: Server): Promise<string[]> {
  const before = server?.cpuMilliseconds() ?? 0;
  const times: number[] = [];
  for (let round = 0; round < KEYSTROKES; round++) {
    times.push(await timeOf(step));
    await sleep(TYPING_MILLISECONDS);
  }
  const cpu = server ? [(server.cpuMilliseconds() - before) / KEYSTROKES] : [];
  const cells = [median(times), Math.max(...times), ...cpu].map((time) => `${Math.round(time)} ms`);
  return [what, ...cells, ...(server ? [] : [''])];
}

/** The end of the first target of an exit or a link in the second half. */
function markIn(text: string): number {
  const target = /"(north|south|east|west|up)": "[^"]+|\[\[[^\]]+/g;
  target.lastIndex = text.length >> 1;
  const { index, 0: found } = target.exec(text)!;
  return index + found.length;
}

function storyOf(passages: number): string {
  const linksOf = (at: number): string =>
    at === passages - 1 ? 'You win. The end.' : `[[On->P${at + 1}]] [[Back->P${at >> 1}]]`;
  const written = Array.from({ length: passages }, (_, at) => `:: P${at}\nA room like any other.\n${linksOf(at)}\n`);
  return [':: StoryData\n{"format": "SugarCube", "start": "P0"}\n', ...written].join('\n');
}

async function duringProof(server: Server, quick: string): Promise<string[][]> {
  const text = endless({ up: 'start' });
  const slow = await server.open('slow.json', text, text.indexOf('"up": "start') + '"up": "start'.length);
  const other = await server.open('other.json', quick, markIn(quick));
  const own = await rowOf('a map whose proof takes its whole budget: its other findings', slow.typeAndWait);
  const beside = await rowOf('1,000 hexagons, during that proof', other.typeAndWait);
  await slow.type();
  return [own, beside, await rowOf('a hover, during that proof', slow.hover)];
}

async function memoryOver(server: Server, text: string): Promise<string[]> {
  const map = await server.open('memory.json', text, markIn(text));
  const sizes: number[] = [];
  for (let edit = 0; edit < EDITS; edit++) {
    await map.typeAndWait();
    sizes.push(server.megabytes());
  }
  const fifth = EDITS / 5;
  return [0, 1, 2, 3, 4].map((part) => `${Math.round(median(sizes.slice(part * fifth, (part + 1) * fifth)))} MB`);
}

export const run: Suite = async (folder) => {
  const generated = (shape: string): string =>
    runNode([CLI, 'generate', shape, '--rooms', '1000', '--seed', '7']).stdout;
  const hex = generated('hex');
  const maps = [
    ['1,000 hexagons', 'hex.json', hex],
    ['1,000-room dungeon, with keys', 'dungeon.json', generated('dungeon')],
    ['1,000-passage story: its broken links', 'story.twee', storyOf(1000)],
  ] as const;
  const rows: string[][] = [];
  for (const [what, name, text] of maps) {
    const measure = async (server: Server) =>
      rowOf(what, (await server.open(name, text, markIn(text))).typeAndWait, server);
    rows.push(await withServer(folder, measure));
  }
  rows.push(...(await withServer(folder, (server) => duringProof(server, hex))));
  printTable(['', 'median', 'worst', 'CPU time'], rows);
  const sizes = await withServer(folder, (server) => memoryOver(server, hex));
  printTable(['edits', '1-200', '201-400', '401-600', '601-800', '801-1,000'], [['memory', ...sizes]]);
};
