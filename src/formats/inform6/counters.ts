// Counters. The Z-machine's numbers stop at 32,767, so each value is three digits in base 10,000, the lowest first.
import type { Counter } from '../../model/world.js';

const BASE = 10_000;

/** Every digit has the number's sign. */
function digitsOf(value: number): number[] {
  return [value % BASE, Math.trunc(value / BASE) % BASE, Math.trunc(value / BASE ** 2)];
}

/** A number as the arguments of a routine, which takes those left out for 0. */
export function argumentsOf(value: number): string {
  return digitsOf(value)
    .join(', ')
    .replace(/(, 0)+$/, '');
}

export function counterArray(symbol: string, { start, min, max }: Counter): string {
  const digits = [start, min, max].flatMap(digitsOf).map((digit) => (digit < 0 ? `(${digit})` : digit));
  return `Array ${symbol} --> ${digits.join(' ')};`;
}

export const COUNTERS = `! A counter is its value, its least and its greatest. Each of those is three digits in base ${BASE},
! the lowest first, and all of one sign.

[ Compare counter low middle high;
  if (counter-->2 ~= high) return counter-->2 - high;
  if (counter-->1 ~= middle) return counter-->1 - middle;
  return counter-->0 - low;
];

[ Assign counter low middle high bound;
  if (Compare(counter + 3 * WORDSIZE, low, middle, high) > 0) bound = counter + 3 * WORDSIZE;
  if (Compare(counter + 6 * WORDSIZE, low, middle, high) < 0) bound = counter + 6 * WORDSIZE;
  if (bound) { low = bound-->0; middle = bound-->1; high = bound-->2; }
  counter-->0 = low; counter-->1 = middle; counter-->2 = high;
];

[ Add counter low middle high sign;
  low = low + counter-->0;
  middle = middle + counter-->1 + low / ${BASE};
  high = high + counter-->2 + middle / ${BASE};
  low = low % ${BASE};
  middle = middle % ${BASE};
  sign = SignOf(low, middle, high);
  if (low * sign < 0) { low = low + sign * ${BASE}; middle = middle - sign; }
  if (middle * sign < 0) { middle = middle + sign * ${BASE}; high = high - sign; }
  Assign(counter, low, middle, high);
];

[ SignOf low middle high;
  if (high == 0) high = middle;
  if (high == 0) high = low;
  if (high < 0) return -1;
  return 1;
];

[ Value counter sign at digit has_begun;
  sign = SignOf(counter-->0, counter-->1, counter-->2);
  if (sign < 0) print "-";
  for (at = 2 : at >= 0 : at--) {
    digit = sign * counter-->at;
    if (has_begun) print digit / 1000, digit / 100 % 10, digit / 10 % 10, digit % 10;
    else if (digit || at == 0) { print digit; has_begun = true; }
  }
];

#Ifdef Add; #Endif;
#Ifdef Value; #Endif;`;

export const STATUS_LINE = `[ DrawStatusLine;
  #Ifdef TARGET_GLULX; if (gg_statuswin == 0) return; #Endif;
  StatusLineHeight(gg_statuswin_size);
  MoveCursor(1, 1);
  spaces ScreenWidth();
  MoveCursor(1, 2);
  print (name) location, "   ";
  ShowCounters();
  MainWindow();
];`;
