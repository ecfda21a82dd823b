import type { ComponentChildren } from 'preact';
import { spansOf } from './blocks.js';

/** Text in which backticks mark code. */
export function inline(text: string): ComponentChildren {
  return spansOf(text).map((span, i) => (i % 2 ? <code key={i}>{span}</code> : span));
}
