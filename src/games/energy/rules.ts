import type { Energy } from './settings.js';

export function energyRules({
  size,
  start,
  step,
  fullPower,
  moveCost,
  attackCost,
  commands,
}: Energy): Record<string, string> {
  return {
    start: `Pikachu starts at (${start.join(', ')}) with power ${fullPower}, and this is printed first.`,
    move: `N, S, E and W move ${step} steps and cost ${moveCost} power; N lowers y and E raises x.`,
    'swapped-coordinates':
      'The coordinates are swapped: a position is (x, y), where N lowers y and E raises x.',
    fence: `A move stops at the fence (0 and ${size} are both allowed), and still costs its power.`,
    rest: `Rest sets the power to exactly ${fullPower}, whatever it was.`,
    'unknown-command': 'Any other command, even an empty one, costs 1 power and does nothing else.',
    tired:
      'At power 0, and only then, anything but Rest changes nothing and prints that Pikachu is too tired.',
    attack: `An attack with ${attackCost} power or more zaps the foe and costs ${attackCost}.`,
    dud: `An attack with some power, but less than ${attackCost}, is a dud and takes the power to 0.`,
    'letter-case': 'A command means the same in any letter case.',
    list: 'At the end, list all the commands just as they were typed.',
    sort: 'Last, list the commands sorted as Python sorts strings, with capitals before small letters.',
    loop: `Ask for exactly ${commands} commands, whatever they are, and for nothing else.`,
  };
}
