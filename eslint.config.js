const typescript = require('typescript-eslint');

/** A folder of src/ may import only from those before it. */
const LAYERS = ['core', 'bindings', 'catalog', 'aws', 'k8s', 'gcore', 'runpod', 'patterns', 'review', 'cli'];

const layering = LAYERS.map((layer, index) => ({
  files: [`src/${layer}/**/*.ts`],
  rules: {
    'no-restricted-imports': [
      'error',
      {
        patterns: [
          {
            regex: `^(\\.\\./)+(${['index', ...LAYERS.slice(index + 1)].join('|')})(/|$)|^\\.\\.(/\\.\\.)*/?$`,
            message: `Imports point up this list only: ${LAYERS.join(', ')}.`,
          },
          {
            regex: '^(\\.\\./)+bindings(/[^/]+)?$',
            message: 'Import bindings file by file, so that a program loads only what it uses.',
          },
        ],
      },
    ],
  },
}));

module.exports = typescript.config(
  { ignores: ['lib/', 'dist/', 'src/bindings/', '.tools/', '**/cdktf.out/'] },
  typescript.configs.recommended,
  { rules: { eqeqeq: 'error', 'no-throw-literal': 'error', 'max-lines': ['error', 400] } },
  { files: ['src/**/*.ts'], rules: { '@typescript-eslint/explicit-module-boundary-types': 'error' } },
  { files: ['test/**/*.ts'], rules: { '@typescript-eslint/no-explicit-any': 'off' } },
  { files: ['**/*.js'], rules: { '@typescript-eslint/no-require-imports': 'off' } },
  layering,
);
