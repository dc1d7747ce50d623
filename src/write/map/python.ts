import { capitalise } from '../../model/text.js';
import { literalOf, type Notation } from './literal.js';
import type { MapToWrite, Writer } from './writer.js';

const PYTHON: Notation = {
  indent: '    ',
  padding: '',
  word: (value) => (value === null ? 'None' : capitalise(String(value))),
};

function* piecesOf({ written, world }: MapToWrite): Generator<string> {
  yield world.form === 'classic' ? 'rooms = ' : 'game = ';
  yield* literalOf(written, world.form, PYTHON);
}

export const python: Writer = { name: 'Python', holds: 'everything', write: (map) => ({ pieces: piecesOf(map) }) };
