import boundaries from 'eslint-plugin-boundaries';
import { resolve } from 'node:path';

const PURE = ['engine', 'rules', 'stats'];
/** From the bottom up. Each may import all before it. */
const LAYERS = [
  ...['locales', 'errors', 'ui', 'game-screens', 'fact-map'],
  ...['storage', 'sync', 'profiles', 'forms', 'gate', 'leaderboards', 'play'],
];
const BELOW_LAYERS = [...PURE, 'protocol'];
const BELOW_FEATURES = [...BELOW_LAYERS, ...LAYERS];

/** What each part may import besides its own files. A feature is any other folder of `lib`. */
const MAY_IMPORT = {
  rules: ['engine', 'rules'],
  stats: ['engine', 'rules'],
  protocol: ['engine'],
  ...Object.fromEntries(
    LAYERS.map((layer, index) => [layer, [...BELOW_LAYERS, ...LAYERS.slice(0, index + 1)]]),
  ),
  ui: ['engine', 'protocol', 'locales', 'errors'],
  feature: BELOW_FEATURES,
  home: [...BELOW_FEATURES, 'feature'],
  routes: [...BELOW_FEATURES, 'feature', 'home', 'routes'],
  server: [...BELOW_LAYERS, 'locales'],
};

/** The registries that hold rules alone. All else in `games`, outside a `rules` folder, shows a game. */
const RULE_REGISTRIES = 'src/lib/games/{rules,daily,live-game,live-games,option}.ts';

const PARTS = [
  { type: 'rules', pattern: 'src/lib/games/*/rules', capture: ['game'] },
  { type: 'game-screens', pattern: 'src/lib/games/*', capture: ['game'] },
  { type: 'game-screens', pattern: 'src/lib/games' },
  ...[...BELOW_FEATURES, 'home'].map((type) => ({ type, pattern: `src/lib/${type}` })),
  { type: 'feature', pattern: 'src/lib/*' },
  { type: 'routes', pattern: 'src/routes' },
  { type: 'server', pattern: 'src/server' },
];

const ofType = (type, more) => ({ element: { type, ...more } });

const REGISTRY = { file: { categories: 'rule-registry' } };

const POLICIES = [
  ...Object.entries(MAY_IMPORT).map(([type, allowed]) => ({
    from: ofType(type),
    allow: { to: ofType(allowed) },
  })),
  { from: ofType(['rules', 'server']), allow: { to: REGISTRY } },
  { from: REGISTRY, disallow: { to: ofType('!{engine,rules}') } },
  {
    from: ofType('!{rules,game-screens}'),
    disallow: { to: ofType('{rules,game-screens}', { captured: { game: '!shared' } }) },
    message: 'Only games may import one game. Use a registry.',
  },
];

const IMPURE = [
  ...['performance', 'crypto', 'fetch', 'process', 'globalThis'],
  ...['setTimeout', 'setInterval', 'requestAnimationFrame'],
  ...['window', 'document', 'navigator', 'localStorage'],
];
const RULES = ['src/lib/games/*/rules/**', RULE_REGISTRIES];
const TESTS = ['**/*.test.ts'];

const forbidImports = (pattern) => ({
  '@typescript-eslint/no-restricted-imports': ['error', { patterns: [pattern] }],
});

export const architecture = [
  {
    files: ['src/{lib,routes,server}/**/*.{ts,svelte}'],
    ignores: TESTS,
    plugins: { boundaries },
    settings: {
      'boundaries/elements': PARTS,
      'boundaries/files': [{ pattern: RULE_REGISTRIES, category: 'rule-registry' }],
      'import/resolver': {
        typescript: { project: resolve(import.meta.dirname, '../../tsconfig.json') },
      },
    },
    rules: { 'boundaries/dependencies': ['error', { default: 'disallow', policies: POLICIES }] },
  },
  {
    files: ['src/**/*.svelte'],
    rules: forbidImports({
      regex: '^dexie$|storage/database$',
      allowTypeImports: true,
      message: 'Screens call repositories.',
    }),
  },
  {
    files: [...RULES, 'src/lib/{engine,stats}/**'],
    ignores: TESTS,
    rules: forbidImports({ regex: '^(?!\\.|valibot$)', message: 'This may use only valibot.' }),
  },
  {
    files: [...RULES, 'src/lib/stats/**'],
    ignores: TESTS,
    rules: {
      'no-restricted-globals': ['error', ...IMPURE],
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random' },
        { object: 'Date', property: 'now' },
      ],
    },
  },
  {
    files: RULES,
    ignores: TESTS,
    rules: { 'no-restricted-globals': ['error', 'Date', ...IMPURE] },
  },
];
