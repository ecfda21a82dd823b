// These numbers were fitted to programs whose faulty lines are labelled. docs/lines.md says how, and how well they do.

/** How much each kind of clue counts, at its strongest. */
export const WEIGHTS = {
  // How the run ends.
  error: 2,
  stop: 0.1,
  endless: 3,
  printer: 0.15,
  computingPrinter: 0.6,
  asker: 0.1,
  beforeAsking: 0.6,
  due: 0.6,
  lastPrint: 0.6,
  loopEnd: 1.5,
  callEnd: 0.5,
  // What did not happen.
  withheld: 0.7,
  stub: 1.2,
  branchEnd: 0.6,
  lastTest: 0.6,
  mislaid: 1.2,
  // The trail of values and tests.
  wrongValue: 1,
  value: 1,
  given: 1,
  idle: 1.2,
  emptied: 2,
  skipped: 0.5,
  test: 1,
  loop: 1,
  // Other runs.
  rare: 0.5,
  parting: 1.5,
  partingValue: 1,
  change: 3.2,
  inGame: 2,
  // What the text of the code shows.
  global: 2,
  signature: 1,
  words: 2,
};

/** How much of a step's suspicion goes back along each kind of link. */
export const SHARES = {
  /** To the value that holds the wrong text, to another one beside that, and to any other value. */
  direct: 0.95,
  beside: 0.3,
  value: 0.45,
  /** From a test to the one before it, and from any line to the `if` that it is in. */
  test: 0.3,
  block: 0.45,
  /** From a line to the last test before it, where a value is wrong and where a line is missing or out of place. */
  testOfValue: 0.3,
  testOfLine: 0.75,
  /** From inside a function that passes its calls, to the line that called it. */
  caller: 0.5,
};

/** How much of its suspicion a line keeps, or gains. */
export const KEPT = {
  /** It only hands a value on. */
  relaying: 0.4,
  /** It ran before the last number that was right, or it is a test that led to the right question. */
  early: 0.6,
  earlyTest: 0.5,
  /** What it made has been printed, and was right. */
  shownRight: 0.4,
  /** It is in a function that passes its calls, the same but first makes the wrong number, or one that fails some. */
  passing: 0.35,
  passingAtBirth: 0.8,
  failing: 1.5,
};
