// Every format, a line each. All lists of formats are made from this one, in formats.ts.
export { classic } from './classic/format.js';
export { ifm } from './ifm/format.js';
export { inform6 } from './inform6/format.js';
export { inform7 } from './inform7/format.js';
export { json } from './json/format.js';
export { mapkit } from './mapkit/format.js';
export { python } from './python/format.js';
export { trizbort } from './trizbort/format.js';
export { trizbortIo } from './trizbort-io/format.js';
export { twee } from './twee/format.js';
export { yaml } from './yaml/format.js';
