// Tasks that `follow` one another, and what each task therefore asks.
import { quote } from '../../util/text.js';
import { type IfmItem, type IfmTask, targetsOf } from './declarations.js';
import { performancesOf } from './effects.js';
import type { IfmLowering } from './lowering.js';
import type { ReportFault } from './tags.js';

export interface ChainLink {
  readonly previous: IfmTask | undefined;
  readonly next: IfmTask | undefined;
  readonly carried: Set<IfmItem>;
  readonly done: Set<IfmTask>;
}

function followersOf({ file, ids }: IfmLowering, report: ReportFault): Map<IfmTask, IfmTask> {
  const followers = new Map<IfmTask, IfmTask>();
  for (const task of file.tasks) {
    const leader = task.follow?.target;
    const rival = leader && followers.get(leader);
    if (rival) {
      const message = `Tasks ${quote(ids.of(rival))} and ${quote(ids.of(task))} cannot both follow ${quote(ids.of(leader))} at once.`;
      report({ rule: 'conflicting-fields', message, help: 'Change one "follow" to "after".' }, task.follow!.at);
    } else if (leader) followers.set(leader, task);
  }
  return followers;
}

/** The first task asks for all that the chain needs and does not itself supply. */
function linkChain(lowering: IfmLowering, chain: readonly IfmTask[], links: Map<IfmTask, ChainLink>): void {
  const given = new Set<IfmItem>();
  const spent = new Set<IfmItem>();
  const performed = new Set<IfmTask>();
  for (const [place, task] of chain.entries()) {
    const previous = chain[place - 1];
    const need = targetsOf(task.need);
    const after = targetsOf(task.after);
    // For IFM it is enough that an item was there when the chain began.
    const carried = new Set(need.filter((item) => !spent.has(item)));
    links.set(task, {
      previous,
      next: chain[place + 1],
      carried,
      done: new Set(previous ? [previous, ...after] : after),
    });
    const first = links.get(chain[0]!)!;
    for (const item of need) if (!given.has(item)) first.carried.add(item);
    for (const other of after) if (!performed.has(other)) first.done.add(other);
    if (place === chain.length - 1) return;
    for (const { task: each, isMove } of performancesOf(task, lowering.parts)) {
      if (isMove) continue;
      performed.add(each);
      for (const item of targetsOf(each.give)) given.add(item);
      for (const item of targetsOf(each.lose).concat(lowering.itemsOf(each.drop, each.at))) spent.add(item);
    }
  }
}

/** A task that follows none and has no follower is a chain of one. */
export function linkChains(lowering: IfmLowering, report: ReportFault): Map<IfmTask, ChainLink> {
  const { tasks } = lowering.file;
  const followers = followersOf(lowering, report);
  const following = new Set(followers.values());
  const links = new Map<IfmTask, ChainLink>();
  const linkFrom = (first: IfmTask): void => {
    const chain = [first];
    for (let task = followers.get(first); task && task !== first; task = followers.get(task)) chain.push(task);
    linkChain(lowering, chain, links);
  };
  for (const task of tasks) if (!following.has(task)) linkFrom(task);
  for (const task of tasks) {
    if (links.has(task)) continue;
    const message = `Task ${quote(lowering.ids.of(task))} follows itself, by way of "follow", so its chain has no first task.`;
    report(
      { rule: 'conflicting-fields', message, help: 'Remove "follow" from the task that comes first.' },
      task.follow!.at,
    );
    linkFrom(task);
  }
  return links;
}
