import { Document, isScalar, visit } from 'yaml';
import { printableLines } from '../../model/text.js';
import type { Writer } from './writer.js';

const LONGEST_ONE_LINE_LIST = 8;
/** Begins with a letter, and has no sign that any version of YAML gives a meaning. */
const PLAIN = /^\p{L}[\p{L}\p{N} .,;!?'"()/_-]*(?<! )$/u;
/** YAML 1.1, which PyYAML still follows, takes these for other types. */
const RESERVED = /^(y|n|yes|no|on|off|true|false|null)$/i;

function toYaml(written: object): string {
  const document = new Document(written, { aliasDuplicateObjects: false });
  visit(document, {
    Scalar(_, node) {
      if (typeof node.value === 'string' && (!PLAIN.test(node.value) || RESERVED.test(node.value)))
        node.type = 'QUOTE_DOUBLE';
    },
    Seq(_, node) {
      node.flow = node.items.length <= LONGEST_ONE_LINE_LIST && node.items.every(isScalar);
    },
  });
  // Unprintable characters can only be inside double quotes, where an escape means the same.
  return printableLines(document.toString({ lineWidth: 0, doubleQuotedAsJSON: true, flowCollectionPadding: false }));
}

export const yaml: Writer = {
  name: 'YAML',
  holds: 'everything',
  write: ({ written }) => ({ pieces: [toYaml(written)] }),
};
