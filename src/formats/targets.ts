import type { Writer } from './writer.js';

interface Target {
  /** The file endings that choose it. */
  readonly endings: readonly string[];
  load(): Promise<Writer>;
}

export const TARGETS = {
  mapkit: { endings: ['.json'], load: async () => (await import('./mapkit/write.js')).mapkit },
  classic: { endings: [], load: async () => (await import('./classic/write.js')).classic },
  python: { endings: ['.py'], load: async () => (await import('./python/write.js')).python },
  yaml: { endings: ['.yaml', '.yml'], load: async () => (await import('./yaml/write.js')).yaml },
  trizbort: { endings: ['.trizbort', '.xml'], load: async () => (await import('./trizbort/write.js')).trizbort },
  twee: { endings: ['.twee', '.tw'], load: async () => (await import('./twee/write.js')).twee },
  inform6: { endings: ['.inf', '.i6'], load: async () => (await import('./inform6/write.js')).inform6 },
  inform7: { endings: ['.ni', '.i7'], load: async () => (await import('./inform7/write.js')).inform7 },
} satisfies Record<string, Target>;

export type TargetName = keyof typeof TARGETS;

export const TARGET_NAMES = Object.keys(TARGETS) as TargetName[];

export function targetWithEnding(ending: string): TargetName | undefined {
  return TARGET_NAMES.find((name) => TARGETS[name].endings.some((each) => each === ending.toLowerCase()));
}
