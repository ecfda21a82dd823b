export { check } from './api.js';
export type { CheckOptions } from './check/check.js';
export { reportText } from './check/explain.js';
export type { Finding, Report, RuleResult } from './check/report.js';
export {
  type PlayOptions,
  playDialogue,
  pokemonHunt,
  pokemonTeamSelect,
  printPokeCounts,
  simulatePokemonHunt,
} from './console/library.js';
export {
  type Assignment,
  type Breach,
  type Call,
  type Chance,
  defineAssignment,
  type Judgement,
  type Mistake,
} from './dialogue/assignment.js';
export { wholeNumber } from './dialogue/limits.js';
export { seeded } from './dialogue/random.js';
export type { Ask, Dialogue, Draw, Random, Rule, Say, Step } from './dialogue/steps.js';
export { ask, draw, either, rule, say } from './dialogue/steps.js';
export { textOf } from './dialogue/text.js';
export type { Place, Walk } from './games/board.js';
export { energy } from './games/energy/assignment.js';
export { energyGame, move } from './games/energy/game.js';
export type { EnergySettings } from './games/energy/settings.js';
export { hunt } from './games/hunt/assignment.js';
export { type Bag, huntGame } from './games/hunt/game.js';
export { type Odds, odds } from './games/hunt/odds.js';
export type { HuntSettings } from './games/hunt/settings.js';
export { wild } from './games/wild/assignment.js';
export { movePokemon, wildGame } from './games/wild/game.js';
export type { WildSettings } from './games/wild/settings.js';
