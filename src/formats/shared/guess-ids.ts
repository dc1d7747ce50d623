/** Every kind of guess that a reader of foreign files makes. */
export const GUESS_IDS = [
  // Any format
  'sandbox',
  'chosen-endings',
  // Programs and data
  'joined-goal',
  'direction-typo',
  'chosen-start',
  'moved-villain',
  'walls',
  'plain-endings',
  'neutral-endings',
  'ironic-endings',
  'leaving-exits',
  'non-places',
  'default-start',
  'listed-villain',
  // Data
  'engine-ways',
  'goal-sign',
  'story',
  // Programs
  'traced-start',
  // Drawings
  'placed-villain',
  'command-labels',
  'drawing-start',
  'remarks',
  'end-marks',
  'areas-apart',
] as const;

export type GuessId = (typeof GUESS_IDS)[number];
