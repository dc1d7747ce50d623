import type { JsonPath } from './document.js';
import type { Finding } from './finding.js';

/** How to speak of a map whose author wrote tasks, and never saw the flags, holders and events that stand for them. */
export interface Terms {
  /** Whether a flag says that the task of that name is done. Any other says that a chain of tasks is under way. */
  isTask(flag: string): boolean;
  /** The task whose command a path lies in. */
  taskAt(path: JsonPath): string | undefined;
  /** The room for whose floor a holder stands. */
  roomOfFloor(holder: string): string | undefined;
  /** A rule's finding with a remedy that the author can write, or undefined if it says nothing of their file. */
  adapt(finding: Finding): Finding | undefined;
}
