// The library without Node, for a browser. Everything here is a promise to users, so the list stays short.
export type { Walkthrough } from './analyze/walkthrough.js';
export type { GameOptions } from './engine/game.js';
export { generate } from './generate/generate.js';
export type { GenerateOptions } from './generate/options.js';
export { type AdventureMap, type LibraryReadOptions as ReadOptions, readMap } from './library/adventure-map.js';
export { type SolveOptions, solve, validate } from './library/analysis.js';
export { startGame, step, type Turn } from './library/play.js';
export type { Verdict } from './model/finding.js';
export type { ClassicMap, FullMap, MapDocument } from './model/generated/map.js';
export type { RuleId } from './model/rule-ids.js';
export { UserError } from './util/user-error.js';
export type { Diagnostic, FileReport } from './validate/report.js';
export type { ValidateOptions } from './validate/validate.js';
