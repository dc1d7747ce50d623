/** Ends a switch over a union: a member that has no case fails `tsc` here. */
export function unhandled(value: never): never {
  throw new Error(`No case handles ${JSON.stringify(value)}.`);
}
