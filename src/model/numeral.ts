const DECIMAL = /^(\d*)(\.\d*)?(e[+-]?\d+)?$/i;
const OTHER_BASE = /^0(x[\da-f]+|o[0-7]+|b[01]+)$/i;

/** A number with the digits that its author wrote, which a JavaScript number would round or drop. */
export class Numeral {
  // Private, so that it is never taken for a table with one field.
  readonly #digits: string;

  constructor(digits: string) {
    this.#digits = digits;
  }

  /** In JSON's notation. */
  toString(): string {
    return this.#digits;
  }
}

function unsignedDigitsOf(written: string): string | undefined {
  if (OTHER_BASE.test(written)) return String(BigInt(written));
  const [, whole, fraction = '', exponent = ''] = DECIMAL.exec(written) ?? [];
  if (!whole && fraction.length < 2) return undefined;
  return (whole!.replace(/^0+/, '') || '0') + (fraction === '.' ? '.0' : fraction) + exponent;
}

/** A number of JSON, YAML or Python in JSON's notation. Undefined if the text is anything else. */
export function digitsOf(written: string): string | undefined {
  const digits = unsignedDigitsOf(written.replace(/^[+-]\s*|_/g, ''));
  return digits && (written.startsWith('-') ? `-${digits}` : digits);
}

/** Whether it is so large that its neighbours are read as the same number. */
export function isRounded(value: number): boolean {
  return Math.abs(value) > Number.MAX_SAFE_INTEGER;
}
