// Which JavaScript waits for the player, and which may move them unasked.
import type { AnyNode } from 'acorn';
import { LISTENERS, PLAYER_EVENT } from './library.js';
import { childrenOf, keyOf, pathOf, stringOf } from './syntax.js';

export const JUMPING_TEXT = /<<goto\b|\((?:go-?to|redirect):|\bEngine\.play\(/;
export const WAITING_TEXT = /<<(?:link|button|click)|\((?:link|click)[\w-]*:|\bonclick\b/i;

const isEventKey = (key = ''): boolean => /^(?:on|click$)/.test(key) && PLAYER_EVENT.test(key);

/** The parts of a node that run only on a key, a click or a change of a setting. */
export function callbacksIn(node: AnyNode): readonly AnyNode[] {
  if (node.type === 'AssignmentExpression') return isEventKey(keyOf(node.left)) ? [node.right] : [];
  if (node.type === 'Property') return isEventKey(keyOf(node)) ? [node.value] : [];
  if (node.type !== 'CallExpression') return [];
  const method = keyOf(node.callee) ?? pathOf(node.callee);
  const events = LISTENERS.has(method) ? (stringOf(node.arguments[0]) ?? '') : method;
  return events.split(' ').every((event) => PLAYER_EVENT.test(event)) ? node.arguments : [];
}

/** The jumps of a navigation override, which sends the player to whichever passage it gives back. */
export function redirectsOf(handler: AnyNode): ('jumps' | 'jumps-anywhere')[] {
  if (!('params' in handler)) return handler.type === 'Literal' ? [] : ['jumps-anywhere'];
  const outcomes: AnyNode[] = handler.body.type === 'BlockStatement' ? [] : [handler.body];
  const unchanged = new Set(['undefined', ...handler.params.slice(0, 1).map(pathOf)]);
  const nodes: AnyNode[] = [handler.body];
  for (const node of nodes) {
    for (const child of childrenOf(node)) nodes.push(child);
    if (node.type === 'ReturnStatement' && node.argument) outcomes.push(node.argument);
    if (node.type === 'AssignmentExpression') unchanged.delete(pathOf(node.left));
  }
  for (const outcome of outcomes)
    if (outcome.type === 'ConditionalExpression') outcomes.push(outcome.consequent, outcome.alternate);
  return outcomes.flatMap((outcome) => {
    if (outcome.type === 'Literal') return outcome.value ? 'jumps' : [];
    return outcome.type === 'ConditionalExpression' || unchanged.has(pathOf(outcome)) ? [] : 'jumps-anywhere';
  });
}
