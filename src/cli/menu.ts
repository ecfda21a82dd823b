import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { cancel, intro, isCancel, outro, select, text } from '@clack/prompts';
import { GAME_NAMES } from '../games/all.js';
import { isFile } from '../run/files.js';

interface Offer {
  readonly name: string;
  readonly summary: string;
}

async function answered<Answer>(question: Promise<Answer>): Promise<Exclude<Answer, symbol>> {
  const answer = await question;
  if (!isCancel(answer)) return answer as Exclude<Answer, symbol>;
  cancel('For all the commands, see: tallgrass --help');
  process.exit();
}

function chooseGame(): Promise<string> {
  return answered(select({ message: 'Which homework?', options: GAME_NAMES.map((value) => ({ value })) }));
}

/** A path as it is typed, or dragged into the terminal with quotes around it. It must not look like an option. */
function pathOf(typed: string): string {
  return typed
    .trim()
    .replace(/^(['"])(.*)\1$/, '$2')
    .replace(/^-/, './-');
}

async function startArguments(): Promise<string[]> {
  const game = await chooseGame();
  const options = [
    { value: 'python', label: 'Python' },
    { value: 'typescript', label: 'TypeScript' },
  ];
  const language = await answered(select({ message: 'In which language?', options }));
  const folder = await answered(text({ message: 'In which folder?', initialValue: game }));
  return [game, '--language', language, '--out', pathOf(folder) || game];
}

async function checkArguments(): Promise<string[]> {
  const game = await chooseGame();
  const started = [`${game}.py`, `${game}.ts`].flatMap((name) => [name, join(game, name)]).find(existsSync);
  const validate = (typed = ''): string | undefined =>
    isFile(pathOf(typed)) ? undefined : 'There is no such file.';
  const file = await answered(
    text({ message: 'Which file is your program?', initialValue: started, validate }),
  );
  return [game, pathOf(file)];
}

/** Gives the words of the command that was chosen, and shows them, so that they can be typed next time. */
export async function chooseCommand(commands: readonly Offer[]): Promise<string[]> {
  intro('Tallgrass');
  const options = commands.map(({ name, summary }) => ({
    value: name,
    label: `${name.padEnd(7)} ${summary}`,
  }));
  const name = await answered(select({ message: 'What will it be?', options }));
  const rest = name === 'start' ? await startArguments() : name === 'check' ? await checkArguments() : [];
  const shown = [name, ...rest].map((word) => (word.includes(' ') ? `"${word}"` : word));
  outro(`Next time you can type: tallgrass ${shown.join(' ')}`);
  return [name, ...rest];
}
