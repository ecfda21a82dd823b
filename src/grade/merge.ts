import { groupBy } from '../assignment/group.js';
import type { Grade } from './grades.js';
import { fileNames } from './output.js';
import type { Results } from './results.js';
import type { Roster, Submission } from './submissions/roster.js';

/** A submission's place among the results that are there already. */
export interface Place {
  readonly submission: Submission;
  /** The learner's earlier rows. Release 0.1.0 gave some learners a row for each file. */
  readonly replaces: readonly Grade[];
  /** The name of its feedback and its page. A learner keeps theirs, so that links to them last. */
  readonly file: string;
}

/** The earlier rows, each with the edition that scored it unless that is the one `now`. */
export function dated({ grades, edition: latest }: Results, now: string): Grade[] {
  return grades.map(({ edition = latest, ...grade }) =>
    edition === now || grade.scoredBy || grade.score === undefined ? grade : { ...grade, edition },
  );
}

export function placesFor(submissions: readonly Submission[], earlier: readonly Grade[]): Place[] {
  const byKey = groupBy(earlier, ({ key }) => key);
  const places = submissions.map((submission) => {
    const { learner, sources } = submission;
    // Without its download around it, an entry may have been taken for a learner by its bare name.
    const keys = new Set([learner.key, ...(learner.system ? sources : [])]);
    const replaces = [...keys].flatMap((key) => byKey.get(key) ?? []);
    const own = replaces.find(
      (grade) => grade.key === learner.key && grade.submission === learner.submission,
    );
    return { submission, replaces, file: own?.file };
  });
  const fresh = fileNames(
    places.flatMap(({ file, submission }) => (file ? [] : submission.learner.submission)),
    earlier.map(({ file }) => file),
  ).values();
  return places.map((place) => ({ ...place, file: place.file ?? (fresh.next().value as string) }));
}

/** The earlier rows that stay. Release 0.1.0 gave rows to documents too. */
export function keptOf(earlier: readonly Grade[], places: readonly Place[], { documents }: Roster): Grade[] {
  const replaced = new Set(places.flatMap(({ replaces }) => replaces));
  return earlier.filter(
    (grade) => !replaced.has(grade) && !(grade.score === undefined && documents.includes(grade.key)),
  );
}
