import { createInterface } from 'node:readline/promises';

// `question` drops the lines that arrive before it is called, so this works only one answer at a time.
const terminal = createInterface({ input: process.stdin, output: process.stdout });
async function ask(question) {
  const answer = await terminal.question(`${question} => `);
  console.log(answer);
  return answer;
}

let [row, column] = [75, 75];
function go(direction, steps = 0) {
  const [down, across] = { N: [-1, 0], S: [1, 0], E: [0, 1], W: [0, -1] }[direction] ?? [0, 0];
  row = Math.min(Math.max(row + down * steps, 0), 150);
  column = Math.min(Math.max(column + across * steps, 0), 150);
  return `(${row}, ${column})`;
}

const turns = Number(await ask('How many turns?'));
const name = await ask('What is the name of your pikachu?');
const often = Number(await ask('How often do we see a Pokemon (turns)?'));
const record = [];
console.log(`\nStarting simulation, turn 0 ${name} at ${go()}`);
for (let turn = 1; turn <= turns; turn++) {
  const direction = (await ask(`What direction does ${name} walk?`)).toUpperCase();
  go(direction, 5);
  if (turn % often) continue;
  console.log(`Turn ${turn}, ${name} at ${go()}`);
  const type = (await ask('What type of pokemon do you meet (W)ater, (G)round?')).toUpperCase();
  if (type === 'G') console.log(`${name} runs away to ${go(direction, -10)}`);
  if (type === 'W') console.log(`${name} wins and moves to ${go(direction, 1)}`);
  record.push({ G: "'Lose'", W: "'Win'" }[type] ?? "'No Pokemon'");
}
console.log(`${name} ends up at ${go()}, Record: [${record.join(', ')}]`);
terminal.close();
