import type { Line } from '../assignment/steps.js';
import { escapeControls, filled, pythonString, textOf } from '../assignment/text.js';

/** Breaks a text at its spaces. A word that is wider than the screen is left whole. */
export function wrapped(text: string, columns: number): string[] {
  return filled(text.split(' '), ' ', columns);
}

/** Stands for a space inside an item. No item holds one: Python's quoting writes it out. */
const JOINT = '\u00a0';

/** A line of a game, safe for a terminal. A list that is too long breaks between its items. */
export function rowsOf(line: Line, columns: number): string[] {
  const text = escapeControls(textOf(line));
  if (text.length <= columns || line.values.every((value) => typeof value !== 'object')) return [text];
  const values = line.values.map((value) =>
    typeof value === 'object'
      ? `[${value.map((item) => pythonString(item).replaceAll(' ', JOINT)).join(', ')}]`
      : value,
  );
  return wrapped(escapeControls(textOf({ ...line, values })), columns).map((row) =>
    row.replaceAll(JOINT, ' '),
  );
}
