import { readFileSync } from 'node:fs';
import { packageFile } from './files.js';

/** The built script that a map's web page carries. */
export const loadPageScript = (): string => readFileSync(packageFile('dist/map-page.browser.js'), 'utf8');
