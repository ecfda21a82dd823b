import { groupBy } from '../../assignment/group.js';
import type { Learner, System } from '../submissions/layout.js';
import type { Row } from './table.js';

const LOGIN = /^(user ?name|sis login id|login|github_username|e-?mail.*)$/i;
const NUMBER = /^(sid|student ?id|id ?number|sis user id|org ?defined ?id)$/i;
const NAME = {
  whole: /^(student|(full )?name)$/i,
  first: /^(first|given) ?name$/i,
  last: /^((last|family) ?|sur)name$/i,
};
/** The columns that hold the ids in a system's download. The same number means someone else in any other. */
const OWN_ID: Partial<Record<System, RegExp>> = {
  Canvas: /^id$/i,
  Blackboard: /^user ?name$/i,
  Gradescope: /^sid$/i,
};
/** Moodle's worksheet begins each row with "Participant 123", in the teacher's language. */
const PARTICIPANT = /^\p{L}[\p{L} /]*(\d+)$/u;

export function isHeading(row: Row): boolean {
  return row.some(({ text }) =>
    [LOGIN, NUMBER, ...Object.values(NAME), /^(id|identifier)$/i].some((pattern) => pattern.test(text)),
  );
}

/** Brightspace puts `#` before an id, and a spreadsheet may put `.0` after it. */
const idKey = (text = ''): string => text.replace(/^#|(?<=^\d+)\.0+$/g, '').toLowerCase();
const nameKey = (text: string): string =>
  text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');

/** A name with its words turned about in each way, since systems disagree on whether the family name comes first. */
function nameKeys(name: string): string[] {
  const words = name.split(/[\s,]+/);
  return words.map((_, i) => nameKey([...words.slice(i), ...words.slice(0, i)].join(''))).filter(Boolean);
}

/** Moodle puts a group's number where a participant's would be, so the name must agree too. */
function agrees([participant, fullName]: Row, name = ''): boolean {
  const isAnonymous = nameKey(participant?.text ?? '').startsWith(nameKey(name));
  return isAnonymous || nameKeys(fullName?.text ?? '').some((key) => nameKey(name).includes(key));
}

/** Gives the rows that could be a learner's, by the surest evidence that there is. */
export function rowFinder(
  headings: readonly string[],
  rows: readonly Row[],
  learners: readonly Learner[],
): (learner: Learner) => Row[] {
  const cells = (row: Row, pattern: RegExp): string[] =>
    headings.flatMap((heading, i) => (pattern.test(heading) && row[i]?.text) || []);
  const index = (keysOf: (row: Row) => string[]): Map<string, { row: Row }[]> =>
    groupBy(
      rows.flatMap((row) => [...new Set(keysOf(row))].map((key) => ({ key, row }))),
      ({ key }) => key,
    );
  const isWorksheet =
    !LOGIN.test(headings[0] ?? '') &&
    !NUMBER.test(headings[0] ?? '') &&
    rows.every(([first]) => PARTICIPANT.test(first?.text ?? ''));
  const byOwnId = new Map(
    Object.entries(OWN_ID).map(([system, pattern]) => [
      system,
      index((row) => cells(row, pattern).map(idKey)),
    ]),
  );
  if (isWorksheet)
    byOwnId.set(
      'Moodle',
      index(([first]) => [first?.text.match(PARTICIPANT)?.[1] as string]),
    );
  const byLogin = index((row) =>
    [...cells(row, LOGIN), ...cells(row, NUMBER)]
      .flatMap((text) => [text, text.replace(/@.*/, '')])
      .map(idKey),
  );
  const byName = index((row) =>
    [...cells(row, NAME.whole), [...cells(row, NAME.first), ...cells(row, NAME.last)].join(' ')].flatMap(
      nameKeys,
    ),
  );

  // Cloned repositories are called `hw3-ann`, `hw3-bob`.
  const stems = learners.flatMap(({ system, submission }) => (system ? [] : submission));
  const prefix = [...(stems[0] ?? '').matchAll(/[-_]/g)]
    .map(({ index, input }) => input.slice(0, index + 1))
    .findLast((start) => stems.length > 1 && stems.every((stem) => stem.startsWith(start)));

  return ({ system, submission, name, id, email }) => {
    const ownIds = system && id ? byOwnId.get(system) : undefined;
    // Where the file has the system's ids, a namesake with another id is someone else.
    if (ownIds?.size && system !== 'Gradescope')
      return (ownIds.get(idKey(id)) ?? [])
        .map(({ row }) => row)
        .filter((row) => system !== 'Moodle' || agrees(row, name));
    const stem = submission.replace(/(\.(py|txt|ipynb|zip|[cm]?[jt]s|java|c|cc|cpp))+$/i, '');
    const names = system ? [name ?? ''] : [stem, stem.slice(prefix?.length)];
    // Some colleges have Brightspace put a student number or a username beside the name.
    const inName =
      system === 'Brightspace' ? (name ?? '').split(/[\s_]+/).filter((word) => /\d/.test(word)) : [];
    const logins = system
      ? [email, system === 'Blackboard' || system === 'Gradescope' ? id : '', ...inName]
      : names;
    const found = [
      ownIds?.get(idKey(id)),
      ...logins.map((login) => (login ? byLogin.get(idKey(login)) : undefined)),
      ...names.map((each) => byName.get(nameKey(each))),
    ].find(Boolean);
    return (found ?? []).map(({ row }) => row);
  };
}
