// Turns each schema/NAME.schema.json into types and an ajv validator in src/model/generated/.
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { Ajv } from 'ajv';
import standalone from 'ajv/dist/standalone/index.js';
import { compile } from 'json-schema-to-typescript';
import { build } from 'rolldown';

const folder = 'src/model/generated';

/** By schema, the files of validators for its parts. Each other schema gets one file, with `validate` for the whole. */
const parts = {
  map: {
    map: { validateRoom: '#/definitions/room', validateFullMap: '#/definitions/fullMap' },
    'classic-room': { validateClassicRoom: '#/definitions/classicRoom' },
  },
};

function rewrite(node, change) {
  if (Array.isArray(node)) return node.map((child) => rewrite(child, change));
  if (typeof node !== 'object' || node === null) return node;
  return change(Object.fromEntries(Object.entries(node).map(([key, child]) => [key, rewrite(child, change)])));
}

/** The type generator ignores if/then/else, and makes loose types of "one of these fields is required". */
function forTypes(node) {
  // A hover text beside a reference would make a second copy of its type.
  if (node.$ref) return { $ref: node.$ref };
  if (node.if) {
    const { title, description, definitions } = node;
    return { title, description, definitions, anyOf: [node.then, node.else].filter(Boolean) };
  }
  if (node.anyOf?.every((choice) => choice.required && !choice.type)) return { ...node, anyOf: undefined };
  if (node.type === 'object' && node.additionalProperties?.$ref) return { ...node, properties: undefined };
  return node;
}

/** The map schema admits extra fields. Closing it, with a mark, lets ajv find them for the unknown-field warning. */
function reportingExtraFields(node) {
  const isOpen = node.type === 'object' && node.properties && !node.if && !('additionalProperties' in node);
  return isOpen ? { ...node, additionalProperties: false, $comment: 'open' } : node;
}

async function writeTypes(name, schema) {
  const plain = JSON.parse(JSON.stringify(rewrite(schema, forTypes)));
  const types = await compile(plain, name, { bannerComment: '', additionalProperties: false, format: false });
  writeFileSync(`${folder}/${name}.ts`, types);
}

async function writeValidator(name, schema, fileName, pointers) {
  const ajv = new Ajv({ allErrors: true, verbose: true, code: { source: true, esm: true } });
  ajv.addSchema(name === 'map' ? rewrite(schema, reportingExtraFields) : schema, name);
  const refs = Object.fromEntries(Object.entries(pointers).map(([exported, pointer]) => [exported, name + pointer]));
  // ajv's output calls require() even in ESM mode; bundling resolves those calls.
  const file = `${folder}/${fileName}-validator.js`;
  writeFileSync(file, standalone.default(ajv, refs));
  await build({ input: file, output: { file } });
  const declarations = Object.keys(refs).map(
    (exported) => `export const ${exported}: { (data: unknown): boolean; errors?: ErrorObject[] | null };\n`,
  );
  writeFileSync(
    `${folder}/${fileName}-validator.d.ts`,
    `import type { ErrorObject } from 'ajv';\n${declarations.join('')}`,
  );
}

export async function generate() {
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  for (const file of readdirSync('schema')) {
    const name = file.replace('.schema.json', '');
    const schema = JSON.parse(readFileSync(`schema/${file}`, 'utf8'));
    await writeTypes(name, schema);
    for (const [fileName, pointers] of Object.entries(parts[name] ?? { [name]: { validate: '' } })) {
      await writeValidator(name, schema, fileName, pointers);
    }
  }
}
