import { setFlagsFromString } from 'node:v8';

/** Checking never repays V8's most thorough compiling, which takes a core from the learner's program. */
export function compileLightly(): void {
  setFlagsFromString('--no-turbo-inlining');
}
