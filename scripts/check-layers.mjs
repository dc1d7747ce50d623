// Holds the imports of src/ to allowed-imports.mjs. Imports of types count like any other.
import { cruise } from 'dependency-cruiser';
import { ALLOWED, ENTRY_POINTS } from './allowed-imports.mjs';

const forbidden = [
  { name: 'no-cycles', from: {}, to: { circular: true } },
  {
    name: 'the-engine-also-runs-in-a-browser',
    from: { path: '^src/(util|model|engine)/' },
    to: { dependencyTypes: ['core'] },
  },
  {
    name: 'only-the-screen-uses-ink',
    from: { pathNot: '^src/play/screen/' },
    to: { path: 'node_modules/(ink|react)/' },
  },
].map((rule) => ({ ...rule, severity: 'error' }));

const { output } = await cruise(['src'], {
  validate: true,
  ruleSet: { forbidden },
  tsPreCompilationDeps: true,
  doNotFollow: { path: 'node_modules' },
});

const faults = output.summary.violations.map(({ rule, from, to }) => `${rule.name}: ${from} → ${to}`);
const modules = output.modules.filter(({ source }) => /^src\/.*\.tsx?$/.test(source));
const folderOf = (file) => file.split('/')[1];
const unused = new Set(
  Object.entries(ALLOWED).flatMap(([from, edges]) => Object.keys(edges).map((to) => `${from} → ${to}`)),
);

for (const { source, dependencies } of modules) {
  const from = folderOf(source);
  if (ENTRY_POINTS.includes(from)) continue;
  for (const { resolved } of dependencies.filter(({ resolved }) => resolved.startsWith('src/'))) {
    const to = folderOf(resolved);
    if (to === from || to === 'util' || (to === 'model' && from !== 'util')) continue;
    if (ALLOWED[from]?.[to] === undefined) faults.push(`not in allowed-imports.mjs: ${source} → ${resolved}`);
    unused.delete(`${from} → ${to}`);
  }
}
faults.push(...[...unused].map((edge) => `in allowed-imports.mjs, but unused: ${edge}`));
// With a TypeScript that it cannot drive, dependency-cruiser reads nothing and finds no fault.
if (modules.length === 0) faults.push('No module was read.');

for (const fault of faults) console.error(fault);
console.log(`${modules.length} modules checked, ${faults.length} violations`);
process.exitCode = faults.length > 0 ? 1 : 0;
