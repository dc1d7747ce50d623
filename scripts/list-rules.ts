// Rewrites the committed lists of rules.
import { readFileSync, writeFileSync } from 'node:fs';
import { ALL_RULES } from '../src/validate/rules/index.js';
import { RULE_LISTS, refreshList } from './rule-lists.js';

const metas = ALL_RULES.map(({ meta }) => meta);
for (const list of RULE_LISTS) writeFileSync(list.file, refreshList(readFileSync(list.file, 'utf8'), list, metas));
