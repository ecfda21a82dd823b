/** The build imports Python files as text. */
declare module '*.py' {
  const text: string;
  export default text;
}

/** The name that the build gave the worker's bundle. */
declare const WORKER_FILE: string;
