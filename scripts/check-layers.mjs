// Each folder of src/ may import only from those before it in this list.
import { cruise } from 'dependency-cruiser';

const layers =
  'model read edit engine analyze layout validate report generate write playtest play serve library cli'.split(' ');

const forbidden = [
  ...layers.slice(0, -1).map((layer, position) => ({
    name: `${layer}-imports-only-earlier-layers`,
    from: { path: `^src/${layer}/` },
    to: { path: `^src/(${layers.slice(position + 1).join('|')})/|^src/index` },
  })),
  {
    name: 'the-engine-also-runs-in-a-browser',
    from: { path: '^src/(model|engine)/' },
    to: { dependencyTypes: ['core'] },
  },
  {
    name: 'only-the-screen-uses-ink',
    from: { pathNot: '^src/play/screen/' },
    to: { path: 'node_modules/(ink|react)/' },
  },
  { name: 'no-cycles', from: {}, to: { circular: true, viaOnly: { dependencyTypesNot: ['type-only'] } } },
].map((rule) => ({ ...rule, severity: 'error' }));

const { output } = await cruise(['src'], {
  validate: true,
  ruleSet: { forbidden },
  tsPreCompilationDeps: true,
  doNotFollow: { path: 'node_modules' },
});

for (const { rule, from, to } of output.summary.violations) console.error(`${rule.name}: ${from} → ${to}`);
// With a TypeScript that it cannot drive, dependency-cruiser reads nothing and finds no fault.
const checked = output.modules.filter(({ source }) => /^src\/.*\.tsx?$/.test(source)).length;
console.log(`${checked} modules checked, ${output.summary.violations.length} violations`);
process.exitCode = checked === 0 || output.summary.violations.length > 0 ? 1 : 0;
