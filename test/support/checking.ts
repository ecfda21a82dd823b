import { join } from 'node:path';
import { check } from '../../src/index.js';
import { edited, RIGHT } from '../programs/faults.js';
import { folder } from './command.js';

export const saved = (source, name = 'hw.py', helpers = {}) =>
  join(folder({ [name]: source, ...helpers }), name);

/** Checks the game's right program after these edits. */
export const checkEdited = (game, edits, options = {}) =>
  check(game, saved(edited(RIGHT[game], ...edits)), options);

export const causes = ({ findings }) => findings.map(({ kind, rule }) => (kind === 'rule' ? rule : kind));
