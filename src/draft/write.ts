import { stringify } from 'yaml';
import { filled } from '../assignment/text.js';
import { FILE_VERSION } from './file.js';
import type { Draft } from './infer/questions.js';
import type { Rule } from './rules.js';
import type { Facts } from './solution/solution.js';

const WIDTH = 100;

interface Drafted {
  readonly name: string;
  readonly solution: string;
  readonly samples: readonly string[];
  readonly questions: Draft;
  readonly guessed: readonly string[];
  readonly rules: readonly Rule[];
  readonly tolerance: string;
  readonly facts: Facts;
}

function scalar(text: string): string {
  if (/^[\p{L}\d-][\p{L}\d._-]*$/u.test(text) && text !== '-') return text;
  return /[\p{C}]/u.test(text)
    ? JSON.stringify(text)
    : stringify(text, { defaultStringType: 'QUOTE_SINGLE', lineWidth: 0 }).trim();
}

function question([key, patterns]: readonly [string, readonly string[]]): string {
  const [head, items] = [`  ${scalar(key)}:`, patterns.map(scalar)];
  const flow = `${head} [${items.join(', ')}]`;
  if (flow.length <= WIDTH) return flow;
  const rows = filled(items, ', ', WIDTH - 5).map((row) => `    ${row},`);
  return [`${head} [`, ...rows, '    ]'].join('\n');
}

/** The text of an `assignment.yaml`. */
export function assignmentText({
  name,
  solution,
  samples,
  questions,
  guessed,
  rules,
  tolerance,
  facts,
}: Drafted): string {
  const example = Object.keys(facts.functions).find((each) => each !== 'main') ?? 'convert';
  const ruleLines = rules.flatMap(({ name, when, says }) => [
    `  ${name}:`,
    `    when: ${scalar(when)}`,
    `    says: ${scalar(says)}`,
  ]);
  return `${[
    '# Edit this file as you like: every command reads it afresh. The guide is docs/assignments.md.',
    `version: ${FILE_VERSION}`,
    `name: ${scalar(name)}`,
    `solution: ${scalar(solution)}`,
    `samples: [${samples.map(scalar).join(', ')}]`,
    '# handout: task.md',
    '',
    '# All that programs are sent, beside the samples. Widen it as far as your handout goes.',
    `# For example: monday, '{1..99}', '{0..23}:{00..59}', '{yes|no}', '{2..6 of a..z}', '{3 of 0.0..9.9 by " "}'`,
    'questions:',
    ...[...questions].flatMap((each) => [
      ...(guessed.includes(each[0]) ? ['  # A guess: no sample gets this far.'] : []),
      question(each),
    ]),
    '',
    'prompts: free        # or exact',
    'letter case: exact   # or free',
    'extra lines: wrong   # or free, to allow error messages and the like',
    `${`tolerance: ${tolerance}`.padEnd(20)} # how far a number may be out`,
    ...(rules.length
      ? [
          '',
          '# Your solution\'s branches. Learners see each name and "says", never "when". Add "weight: 2" to count one double.',
          'rules:',
          ...ruleLines,
        ]
      : []),
    '',
    '# functions:',
    `#   ${example}: Say here what it returns.`,
    '# structure:',
    '#   - { says: Use a loop., uses: [for, while] }',
  ].join('\n')}\n`;
}
