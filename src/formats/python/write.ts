import { capitalise } from '../../util/text.js';
import { type Notation, printLiteral } from '../shared/literal.js';
import type { MapToWrite, Writer } from '../writer.js';

const PYTHON: Notation = {
  indent: '    ',
  padding: '',
  word: (value) => (value === null ? 'None' : capitalise(String(value))),
};

function* piecesOf({ written, world }: MapToWrite): Generator<string> {
  yield world.form === 'classic' ? 'rooms = ' : 'game = ';
  yield* printLiteral(written, world.form, PYTHON);
}

export const writePython: Writer = (map) => ({ pieces: piecesOf(map) });
