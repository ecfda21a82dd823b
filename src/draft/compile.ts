import { join } from 'node:path';
import { type Description, type Recording, recordingOf } from '../assignment/recording.js';
import type { Script } from '../assignment/script.js';
import { WIDE_INPUTS } from '../check/inputs/plan.js';
import { weightFault } from '../check/inputs/vet.js';
import { UNDESCRIBED } from '../report/signatures.js';
import { ASSIGNMENT_FILE } from './folder.js';
import { functionsOf } from './functions.js';
import { coreOf, survey, WARM_UP } from './inputs/survey.js';
import { demandListed, type Opened } from './open.js';
import { Scribe } from './scribe.js';
import { withCompanions } from './solution/companions.js';
import { linesOf, type Played } from './solution/solution.js';

const MOST = { listed: 12, opaqueInputs: 1500 };

/** A folder's recording, the files that it rests on, and the solution's runs. */
export interface Compiled {
  readonly recording: Recording;
  readonly files: readonly string[];
  readonly runs: readonly Played[];
}

/** A few answers for each question, for shrinking: the samples' words, and then the simplest. */
function listedAnswers(core: readonly Script[], sampled: readonly string[]): Record<string, string[]> {
  const all = new Map<string, Set<string>>();
  for (const { answers, questions } of core)
    for (const [i, question] of questions.entries())
      all.set(question, (all.get(question) ?? new Set<string>()).add(answers[i] as string));
  const isMadeUp = (text: string): number => Number(!(/\p{L}/u.test(text) && sampled.includes(text)));
  const simpler = (a: string, b: string): number =>
    isMadeUp(a) - isMadeUp(b) || a.length - b.length || Math.abs(+a) - Math.abs(+b) || 0;
  return Object.fromEntries(
    [...all].map(([question, answers]) => [question, [...answers].sort(simpler).slice(0, MOST.listed)]),
  );
}

/** What the file says, in the terms of an assignment. */
function descriptionOf({ file, task, inputs: { solution, samples } }: Opened): Omit<Description, 'answers'> {
  const rules = Object.entries(file.rules);
  const functions = Object.entries(file.functions).map(([name, { does }]) => [
    name,
    {
      signature: `${name}(${solution.facts.functions[name]?.join(', ')})`,
      does: does || UNDESCRIBED,
    },
  ]);
  return {
    name: file.name,
    rules: rules.length
      ? Object.fromEntries(rules.map(([name, { says }]) => [name, says]))
      : { output: 'Print the right result for each input.' },
    cases: Object.fromEntries(samples.map((run, i) => [`sample-${i + 1}`, linesOf(run)])),
    structure: file.structure,
    weights: { ...Object.fromEntries(rules.map(([name, { weight = 1 }]) => [name, weight])), ...file.points },
    handout: { task, samples: samples.map(linesOf), functions: Object.fromEntries(functions) },
    allows: {
      prompts: file.prompts,
      letterCase: file['letter case'],
      extraLines: file['extra lines'],
      tolerance: file.tolerance,
    },
  };
}

/** Runs the solution on all of a folder's inputs. Whatever `seed` is, the core is the same. */
export async function compile(opened: Opened, seed?: number): Promise<Compiled> {
  const { file, folder, inputs, names } = opened;
  const { facts, probed } = inputs.solution;
  const count = probed ? WIDE_INPUTS : MOST.opaqueInputs;
  const { runs, strays } = await survey(inputs, count, 0, { functions: Object.keys(file.functions) });
  if (probed) demandListed(file, strays);
  if (!runs.some((run) => inputs.covers(run)))
    throw file.fault(
      ['questions'],
      'the solution fails, or does not end, on every input made from these answers',
    );

  const early = runs.slice(0, WARM_UP);
  const core = coreOf(inputs.samples, runs);
  const others = seed === undefined ? runs : (await survey(inputs, count, seed)).runs;
  const scribe = new Scribe(facts.strings, names, early);
  const scripts = [...new Set([...core, ...others])].map((run) => scribe.scriptOf(run));
  const description = {
    ...descriptionOf(opened),
    answers: listedAnswers(scripts.slice(0, core.length), inputs.samples.flatMap(linesOf)),
    functions: await functionsOf(opened, [...core, ...early]),
  };
  const cause = weightFault(description);
  if (cause) throw file.fault([file.points ? 'points' : 'rules'], cause.replace('"weights"', '"points"'));
  const files = [
    ASSIGNMENT_FILE,
    ...withCompanions(join(folder, file.solution), facts),
    file.solution,
    ...file.samples,
    file.handout ?? [],
  ];
  return {
    recording: recordingOf(description, scripts.slice(0, core.length), scripts),
    files: files.flat(),
    runs,
  };
}
