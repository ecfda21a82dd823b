import type { VNode } from 'preact';

/** Every creature is the same pebble with a face. A colour and one outline behind it tell them apart. */
const LOOKS: Readonly<Record<string, readonly [colour: string, outline: string]>> = {
  Pikachu: ['#f7cf3d', 'M-10-4Q-16-12-14-19Q-6-16-3-8M10-4Q16-12 14-19Q6-16 3-8'],
  Magikarp: ['#f08a66', 'M-7-7-6-16-2-12 1-18 4-12 8-15 7-7M10 3 19-3 17 4 19 11 10 7'],
  Charmander: ['#f5a84b', 'M8 11Q20 10 18-2Q17-7 14-11Q14-6 11-3'],
  Eevee: ['#cda074', 'M-11 1Q-20-4-19-14Q-8-14-4-7M11 1Q20-4 19-14Q8-14 4-7'],
  Squirtle: ['#86c9e6', 'M-16 12Q-19-14 0-14Q19-14 16 12z'],
  Snorlax: ['#7fb0ab', 'M-12-1-12-14-3-8M12-1 12-14 3-8M-10 6Q-20 10-14 15H14Q20 10 10 6'],
  Dragonite: ['#e6c088', 'M-10 7-19 4-17-9-9-2M10 7 19 4 17-9 9-2M-6-7-6-17-1-8M6-7 6-17 1-8'],
};

/** Drawn around (0, 0), 40 units across. */
export function Critter({ name }: { name: string }): VNode {
  const [colour, outline] = LOOKS[name] ?? ['#c8c8c8', ''];
  return (
    <g fill={colour} stroke="#3b3222" stroke-width="1.4" stroke-linejoin="round" stroke-linecap="round">
      <path d={outline} />
      <ellipse cy="3" rx="13" ry="12" />
      <path d="M-5 1v1.5M5 1v1.5" stroke-width="2.8" />
      <path d="M-2 7q2 2 4 0" fill="none" />
    </g>
  );
}

export function CritterIcon({ name }: { name: string }): VNode {
  return (
    <svg class="critter" viewBox="-21 -22 42 42" aria-hidden="true">
      <Critter name={name} />
    </svg>
  );
}
