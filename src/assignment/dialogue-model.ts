import type { Assignment } from './assignment.js';
import { groupBy } from './group.js';
import { type Answer, FaultyDefinition, type Model, Refused } from './model.js';
import { perform } from './perform.js';
import { pick } from './random.js';
import type { Ask, Random } from './steps.js';
import { quoted } from './text.js';
import type { Transcript } from './transcript.js';

/** An answer that has not ended the dialogue after so many times gives way to the next. */
const PATIENCE = 30;
const MOST_ALONE = 120;

/** The answers worth trying that this question does not refuse, the simplest first. */
function usable(assignment: Assignment, { question, options: { refuse } }: Ask): readonly string[] {
  const listed = assignment.answers[question] ?? [];
  const answers = refuse ? listed.filter((answer) => !refuse(answer)) : listed;
  if (answers.length) return answers;
  throw new FaultyDefinition(assignment.name, `"answers" has no input to try for ${quoted(question)}`);
}

/** Opens with these answers, and goes on with the simplest. */
export function finished(assignment: Assignment, opening: readonly string[]): Transcript {
  const filler = (ask: Ask, filled: number): string => {
    const answers = (assignment.chance && ask.options.choices) || usable(assignment, ask);
    return answers[Math.floor(filled / PATIENCE) % answers.length] as string;
  };
  return perform(assignment, (ask, asked) => opening[asked] ?? filler(ask, asked - opening.length));
}

/** Answers come in runs, because a boundary is often many like steps away. */
function generated(assignment: Assignment, random: Random): Transcript {
  const opening = assignment.generate?.(random) ?? [];
  const habit = pick([0, 0, 0.5, 0.85], random);
  const last = new Map<string, string>();
  const answer = (ask: Ask): string => {
    const again = last.get(ask.question);
    if (again !== undefined && random() < habit && !ask.options.refuse?.(again)) return again;
    const fresh = pick(usable(assignment, ask), random);
    last.set(ask.question, fresh);
    return fresh;
  };
  return perform(assignment, (ask, asked) => opening[asked] ?? answer(ask));
}

function replayed(assignment: Assignment, input: readonly Answer[], longest: number): Transcript | [] {
  const queues = groupBy(input.toReversed(), ([question]) => question);
  try {
    return perform(assignment, (ask, asked) => {
      if (asked === longest) throw new Refused();
      return queues.get(ask.question)?.pop()?.[1] ?? (usable(assignment, ask)[0] as string);
    });
  } catch (error) {
    if (error instanceof Refused) return [];
    throw error;
  }
}

/** The assignment's own cases, and then an input for each listed answer that those leave out. */
function directed(assignment: Assignment): Transcript[] {
  const openings = [...Object.values(assignment.cases ?? {}), ...(assignment.directed?.() ?? [])];
  const own = openings.map((opening) => finished(assignment, opening));
  const given = new Set(
    own.flatMap(({ answers, questions }) => answers.map((answer, i) => `${questions[i]} ${answer}`)),
  );
  const left = Object.entries(assignment.answers).flatMap(([question, listed]) =>
    listed.map((text): Answer => [question, text]),
  );
  const alone = left.filter((answer) => !given.has(answer.join(' '))).slice(0, MOST_ALONE);
  return [...own, ...alone.flatMap((answer) => replayed(assignment, [answer], PATIENCE))];
}

/** The model of an assignment that is written as a dialogue. */
export function dialogueModel(assignment: Assignment): Model {
  const own = (make: () => Transcript[]): Transcript[] => {
    try {
      return make();
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      throw new FaultyDefinition(assignment.name, `in one of its own inputs, ${error.message}`);
    }
  };
  return {
    directed: async () => own(() => directed(assignment)),
    generate: async (count, random) =>
      own(() => Array.from({ length: count }, () => generated(assignment, random))),
    play: async (opening) =>
      finished(
        assignment,
        opening.map((answer) => answer.trim()),
      ),
    replay: async (inputs, longest) => inputs.flatMap((input) => replayed(assignment, input, longest)),
  };
}
