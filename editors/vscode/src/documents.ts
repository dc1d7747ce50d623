// Which documents the server is sent.

/** The language mode of a map in mapkit's own JSON. */
export const MAP_LANGUAGE = 'mapkit';

/** Those of the registry of formats, which would bring every reader into this bundle. */
export const ENDINGS = '.json .jsonc .json5 .yaml .yml .py .pyw .twee .tw .html .htm .ifm .trizbort .xml'.split(' ');

/** Files go by their endings, since other extensions give Twee language modes of their own. */
const withEndings = (endings: readonly string[]) => ({
  scheme: 'file',
  pattern: `**/*{${endings.flatMap((ending) => [ending, ending.toUpperCase()]).join(',')}}`,
});

export const MAY_BE_MAPS = [
  withEndings(ENDINGS),
  { scheme: 'file', language: MAP_LANGUAGE },
  ...[MAP_LANGUAGE, 'json', 'twee3', 'ifm'].map((language) => ({ scheme: 'untitled', language })),
];

/** Puzzle banks and a story's scripts, whose unsaved text bears on a map. */
export const MAY_BE_PARTS = withEndings(['.txt', '.js']);
