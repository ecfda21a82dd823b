// See docs/mutation.md.
export default {
  testRunner: 'vitest',
  vitest: { configFile: 'vitest.mutation.config.js', related: false },
  mutate: [
    'src/games/**/*.ts',
    '!src/games/{all,*/inputs,*/rules}.ts',
    'src/dialogue/{text,limits,random,play,steps}.ts',
    'src/check/{plan,script,templates,flaw,errors,report}.ts',
    'src/check/{compare,reader,lines,echo,dialect,values,likeness,shrink}.ts',
    'src/check/{check,search,causes,rig,controls,ways,chance-runs,chance-search,functions}.ts',
  ],
  ignorePatterns: ['dist', 'reports'],
  reporters: ['clear-text', 'progress', 'html', 'json'],
  clearTextReporter: { logTests: false, reportTests: false },
};
