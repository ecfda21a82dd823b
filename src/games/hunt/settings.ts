import { sum } from 'es-toolkit';
import { changed, demand, demandWhole, MOST_TURNS } from '../../assignment/limits.js';

export interface HuntSettings {
  readonly catches: number;
  readonly team: number;
  /** The chance that one hunt succeeds. */
  readonly rate: number;
  /** How common each species is. The weights need not add up to anything. */
  readonly species: Readonly<Record<string, number>>;
}

/** The handout gives no odds for the species, only that Magikarp is the most common: these are ours. */
export const HANDOUT: HuntSettings = {
  catches: 20,
  team: 4,
  rate: 0.75,
  species: { Magikarp: 35, Charmander: 15, Pikachu: 15, Eevee: 12, Squirtle: 10, Snorlax: 8, Dragonite: 5 },
};

export function huntSettings(changes: Partial<HuntSettings> = {}): HuntSettings {
  const settings = changed(HANDOUT, changes);
  const { catches, team, rate, species } = settings;
  demandWhole('catches', catches, 0, MOST_TURNS);
  demandWhole('team', team, 0);
  demand(team <= catches, 'team', `no more than the catches (${catches})`, team);
  demand(rate >= 0.01 && rate <= 1, 'rate', 'from 0.01 to 1', rate);
  demand(Object.keys(species).length > 0, 'species', 'at least one name with its weight', 'none');
  for (const [name, weight] of Object.entries(species)) {
    demand(name !== '' && weight > 0 && weight < Infinity, `the weight of ${name}`, 'above 0', weight);
  }
  return settings;
}

export interface Share {
  readonly name: string;
  readonly share: number;
}

/** Each species with its share of the catches. */
export function shares({ species }: HuntSettings): Share[] {
  const total = sum(Object.values(species));
  return Object.entries(species).map(([name, weight]) => ({ name, share: weight / total }));
}
