// Which folder of src/ may import which, and why. Each of FOUNDATIONS may be imported by any folder but those before it.
export const FOUNDATIONS = ['util', 'model', 'semantics'];

export const ALLOWED = {
  util: {},
  model: {},
  semantics: {},
  engine: {},
  layout: {},
  generate: {},
  analyze: { engine: 'a computed route is played before it is shown' },
  formats: {
    engine: 'exported games use its words and messages',
    layout: 'a Trizbort map needs places for its rooms',
  },
  edit: { formats: 'edits change the text that a reader located' },
  validate: {
    analyze: 'rules report what it proves',
    edit: 'fixes are text edits',
    engine: 'routes are played and spelled as commands',
    formats: 'findings point into the source',
    layout: 'the geometry rule',
  },
  report: {
    analyze: 'prints walkthroughs and statistics',
    formats: 'names the format, and quotes the source',
    validate: 'prints its reports',
  },
  render: {
    analyze: 'draws its puzzle chart',
    engine: 'fog follows a game, and the web page plays one',
    formats: 'the web page carries the map',
    layout: 'draws rooms where it puts them',
    validate: 'pictures mark findings',
  },
  service: {
    analyze: 'solves',
    edit: 'renames, and prints converted maps',
    engine: 'answers for a game in progress',
    formats: 'reads and converts',
    layout: 'lays out',
    validate: 'validates and fixes',
  },
  library: {
    analyze: 'solve',
    engine: 'startGame and step',
    formats: 'readMap',
    validate: 'validate',
  },
  node: {
    edit: 'saves edits as UTF-8',
    formats: 'hands bytes to the readers',
    library: 'gives it files',
    render: 'turns a picture into PNG',
    report: 'tells it where files are',
    service: 'runs it on a thread',
  },
  hangman: { engine: 'guesses on its board', node: 'names the errors of the system' },
  transcript: {
    analyze: 'counts what a transcript covers',
    edit: 'saves a transcript as UTF-8',
    engine: 'replays',
    formats: 'decodes files',
    node: 'reads files',
    report: 'shares its colours and escaping',
  },
  simulate: { engine: 'bots play it', hangman: 'bots guess at doors', report: 'shares its colours' },
  grade: {
    analyze: 'finds the plays to try',
    engine: 'gives the right output',
    node: 'runs the program',
    report: 'shares its colours and escaping',
    transcript: 'compares output line by line',
    validate: 'refuses a broken map',
  },
  play: {
    analyze: 'routes and coverage',
    edit: 'the editing commands',
    engine: 'plays',
    formats: 'reads the map again when it changes',
    layout: 'describes the map in words',
    node: 'saves, watches and starts workers',
    render: 'the minimap',
    report: 'lists findings',
    service: 'hints and the live verdict',
    transcript: 'records one',
    validate: 'shows findings',
  },
  serve: {
    engine: 'plays',
    formats: 'decodes lists of addresses',
    hangman: 'shares the protocol with the client',
    node: 'reads and saves files',
    play: 'shares its stores and its record of a turn',
  },
};

/** These put the others together, so they may import any. Nothing imports them. */
export const ENTRY_POINTS = ['cli', 'index.ts', 'core.ts'];

/** These also run in a browser, so they use nothing of Node's, and import only one another. */
export const PORTABLE = [
  'util',
  'model',
  'semantics',
  'engine',
  'analyze',
  'validate',
  'formats',
  'edit',
  'layout',
  'generate',
  'report',
  'render',
  'service',
  'library',
  'core.ts',
];
