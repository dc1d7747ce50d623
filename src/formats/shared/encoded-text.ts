// For characters that a format cannot hold in any form. `_x000A_` is how .NET, and so Trizbort, spells them in names.
const EMPTY = '_x_';

function encodeUnit(unit: string): string {
  return `_x${unit.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}_`;
}

/** `forbidden` is a global pattern that matches one UTF-16 unit at a time. */
export function encodeText(text: string, forbidden: RegExp): string {
  if (text === '') return EMPTY;
  return text.replace(/_(?=x[0-9A-F]{4})|^_(?=x_$)/g, encodeUnit).replace(forbidden, encodeUnit);
}

export function decodeText(text: string): string {
  if (text === EMPTY) return '';
  return text.replace(/_x([0-9A-F]{4})_/g, (_, code: string) => String.fromCharCode(Number.parseInt(code, 16)));
}
