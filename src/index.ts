export {
  type PlayOptions,
  playDialogue,
  pokemonHunt,
  pokemonTeamSelect,
  printPokeCounts,
  simulatePokemonHunt,
} from './console/library.js';
export { seeded } from './dialogue/random.js';
export type { Ask, Dialogue, Draw, Random, Rule, Say, Step } from './dialogue/steps.js';
export { textOf } from './dialogue/text.js';
export type { Place, Walk } from './games/board.js';
export { energyGame, move } from './games/energy/game.js';
export { type Bag, huntGame } from './games/hunt/game.js';
export { type Odds, odds } from './games/hunt/odds.js';
export { movePokemon, wildGame } from './games/wild/game.js';
