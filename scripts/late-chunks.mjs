// `validate` is synchronous, so its source imports all that any map may need, and Node 20 would compile all of that at
// each start. In the CommonJS copy these parts are chunks of their own, required when they are first used.

/** A sound classic map needs none of these. They may use one another, but not while they load. */
const LATE = {
  'late-full-schema': /generated[\\/]map-validator\.js$/,
  'late-planner': /src[\\/](analyze[\\/]planner|validate[\\/](explain|opaque))[\\/]/,
  'late-search': /src[\\/]analyze[\\/]state-search[\\/]/,
  'late-faults': /src[\\/]validate[\\/]schema[\\/](?!check-schema|find-faults|fault\.)/,
  'late-layout': /src[\\/]layout[\\/]/,
};

export const lateGroups = Object.entries(LATE).map(([name, test]) => ({
  name,
  test,
  priority: 1,
  includeDependenciesRecursively: false,
}));

const REQUIRE_LATE = /= require\(("\.\/late-[\w-]+\.cjs")\);/g;
const BARE_REQUIRE = /^require\("\.\/late-[\w-]+\.cjs"\);$/gm;
/** An object that, when first read, takes the chunk's exports as its prototype, so that later reads cost nothing. */
const onFirstUse = (file) => `= Object.create(new Proxy({}, { get: (_, name, own) => {
  Object.setPrototypeOf(own, require(${file}));
  return own[name];
} }));`;

export const requireLate = {
  name: 'require-late',
  renderChunk: (code) => code.replace(REQUIRE_LATE, (_, file) => onFirstUse(file)).replace(BARE_REQUIRE, ''),
};
