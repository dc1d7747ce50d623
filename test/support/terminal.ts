import { PassThrough, Writable } from 'node:stream';

/** Streams for Ink, on a terminal that understands just what the screen sends: whole rows, and moves up and down. */
export function fakeTerminal(columns, rows) {
  let lines = [];
  let row = 0;
  let written = '';
  let resizeTo = {};
  const moves = {
    A: (count) => row - count,
    B: (count) => row + count,
    E: (count) => row + count,
    H: () => 0,
    d: (count) => count - 1,
  };
  function obey(output) {
    for (const [piece, count, command] of output.matchAll(/\p{Cc}\[\??(\d*)([A-Za-z])|\p{Cc}|\P{Cc}+/gu)) {
      if (piece === '\n') row++;
      else if (command in moves) row = Math.max(0, moves[command](Number(count) || 1));
      else if (command === 'J') [lines, written] = [[], ''];
      else if (command === 'G') written = '';
      else if (command === 'K') lines[row] = written;
      else if (!/^\p{Cc}/u.test(piece)) lines[row] = written += piece;
      if (piece === '\n') written = '';
    }
  }
  const stdout = new Writable({
    decodeStrings: false,
    write(text, _, done) {
      terminal.output += text;
      obey(text);
      done();
    },
  });
  const terminal = {
    stdin: Object.assign(new PassThrough(), { isTTY: true, setRawMode() {}, ref() {}, unref() {} }),
    stdout: Object.assign(stdout, { isTTY: true, columns, rows }),
    output: '',
    text: () => lines.join('\n'),
    /** As Node does it: the size changes while the signal is being handled. */
    resize(size) {
      resizeTo = size;
      process.emit('SIGWINCH');
    },
    close: () => void process.off('SIGWINCH', refresh),
  };
  const refresh = () => Object.assign(stdout, resizeTo).emit('resize');
  process.on('SIGWINCH', refresh);
  return terminal;
}
