import { intro, isCancel, outro, select } from '@clack/prompts';

/** Gives the command chosen, or `undefined` if the user left. */
export async function chooseCommand(
  commands: { name: string; summary: string }[],
): Promise<string | undefined> {
  intro('Tallgrass');
  const choice = await select({
    message: 'What will it be?',
    options: commands.map(({ name, summary }) => ({ value: name, label: `${name.padEnd(7)} ${summary}` })),
  });
  outro('To check a program or grade a class, see: tallgrass --help');
  return isCancel(choice) ? undefined : choice;
}
