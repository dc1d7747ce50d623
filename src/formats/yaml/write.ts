// YAML that means the same in version 1.2 and in version 1.1, which PyYAML still follows.
import { Document, isScalar, type ScalarTag, visit } from 'yaml';
import { Numeral } from '../../model/numeral.js';
import { printableJson, unicodeEscape } from '../../util/text.js';
import { numberText } from '../shared/literal.js';
import type { Writer } from '../writer.js';

const LONGEST_ONE_LINE_LIST = 8;
/** Begins with a letter, and has no sign that any version of YAML gives a meaning. */
const PLAIN = /^\p{L}[\p{L}\p{N} .,;!?'"()/_-]*(?<! )$/u;
/** These end a text in a one-line list. */
const FLOW_SIGNS = /[,?]/;
/** YAML 1.1 takes these for other types. */
const RESERVED = /^(y|n|yes|no|on|off|true|false|null)$/i;
/** JSON allows these as they are, and YAML does not. */
const OUTSIDE_YAML = /[\ufeff\ufffe\uffff]/g;

/** Escaped here and not afterwards, so that the library knows when a key is too long to stand before a colon. */
const TEXT: ScalarTag = {
  tag: 'tag:yaml.org,2002:str',
  default: true,
  identify: (value) => typeof value === 'string',
  resolve: (text) => text,
  stringify({ value }, { inFlow }) {
    const text = value as string;
    const isPlain = PLAIN.test(text) && !RESERVED.test(text) && !(inFlow && FLOW_SIGNS.test(text));
    return isPlain ? text : printableJson(text).replace(OUTSIDE_YAML, unicodeEscape);
  },
};

/** In YAML 1.1, an exponent needs a sign, and a point before it. */
const NUMBER: ScalarTag = {
  tag: 'tag:yaml.org,2002:float',
  default: true,
  identify: (value) => typeof value === 'number' || value instanceof Numeral,
  resolve: Number,
  stringify: ({ value }) =>
    numberText(value as number | Numeral)
      .replace(/^-?\d+(?=e)/i, '$&.0')
      .replace(/e(?=\d)/i, '$&+'),
};

function toYaml(written: object): string {
  const document = new Document(written, {
    aliasDuplicateObjects: false,
    schema: 'failsafe',
    customTags: (tags) => [TEXT, NUMBER, 'null', 'bool', ...tags],
  });
  visit(document, {
    Seq(_, node) {
      node.flow = node.items.length <= LONGEST_ONE_LINE_LIST && node.items.every(isScalar);
    },
  });
  return document.toString({ lineWidth: 0, flowCollectionPadding: false });
}

export const writeYaml: Writer = ({ written }) => ({ pieces: [toYaml(written)] });
