export default {
  forbidden: [
    {
      name: 'no-import-cycle',
      comment: 'Files import in one direction, types included. Only the node types are recursive.',
      severity: 'error',
      from: { pathNot: '^packages/ast/src/nodes/' },
      to: { circular: true },
    },
  ],
  options: {
    includeOnly: '^(packages|apps|tools|examples)/',
    exclude: '/(node_modules|dist|\\.cache|cache)/',
    tsPreCompilationDeps: true,
  },
};
