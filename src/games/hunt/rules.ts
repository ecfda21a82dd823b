import type { HuntSettings } from './settings.js';

export function huntRules({ catches, team, rate }: HuntSettings): Record<string, string> {
  return {
    catch: 'Print the outcome of every hunt, and add nothing to the list when a hunt fails.',
    goal: `Keep hunting until exactly ${catches} Pokemon are caught, however long that takes.`,
    list: 'Print the list of all that were caught, in the order of catching.',
    tries: 'Print the number of tries, counting every hunt once, failed or not.',
    chance: `Each hunt succeeds with chance ${rate}.`,
    sort: 'Sort the list in alphabetical order, and print it.',
    tally: 'Print one line for each species in the list, in sorted order, with its count.',
    pick: 'A pick takes exactly one Pokemon from the collection, which is then tallied, with no line for a species that has run out.',
    team: 'After each pick, the team is tallied too, in sorted order.',
    loop: `Hunt without asking anything, then ask for exactly ${team} picks.`,
  };
}
