import type { GameName } from '../../games/all.js';
import { isGame } from '../games.js';

/** The learner's work, as it is kept in the browser. */
export interface Draft {
  readonly game: GameName;
  readonly source: string;
  /** What a file or the example last took the place of. */
  readonly replaced?: { readonly game: GameName; readonly source: string };
}

type Store = Pick<Storage, 'getItem' | 'setItem'>;

// Every later release must read version 1 as this one does. A test pins it.
const KEY = 'tallgrass.code';
const SPARE_KEY = `${KEY}.unreadable`;
export const BLANK: Draft = { game: 'wild', source: '' };

function parsed(text: string): Draft | undefined {
  try {
    const { version, game, source, replaced } = JSON.parse(text);
    if (version !== 1 || !isGame(game) || typeof source !== 'string') return undefined;
    const sound = isGame(replaced?.game) && typeof replaced.source === 'string';
    return { game, source, replaced: sound ? replaced : undefined };
  } catch {
    return undefined;
  }
}

/** `store` is a function because a browser that forbids storage throws at the mere mention of it. */
export function loadDraft(store = (): Store => localStorage): { draft: Draft; problem?: string } {
  try {
    const text = store().getItem(KEY);
    const draft = text === null ? BLANK : parsed(text);
    if (draft) return { draft };
    store().setItem(SPARE_KEY, text as string);
    const problem = `The saved code is damaged, or from a later release. It is kept in this browser's storage as "${SPARE_KEY}".`;
    return { draft: BLANK, problem };
  } catch {
    return { draft: BLANK };
  }
}

/** Gives a warning if it could not be saved. */
export function saveDraft(draft: Draft, store = (): Store => localStorage): string | undefined {
  try {
    store().setItem(KEY, JSON.stringify({ version: 1, ...draft }));
    return undefined;
  } catch {
    return 'This browser would not save the code, so it will not survive a reload. Keep a copy.';
  }
}
