import { ESLint } from 'eslint';
import { expect, test } from 'vitest';

const eslint = new ESLint();

async function brokenRules(filePath, code) {
  const [{ messages }] = await eslint.lintText(code, { filePath });
  return [...new Set(messages.map(({ ruleId }) => ruleId))];
}

test.each([
  ['src/lib/engine/x.ts', '../games/rules'],
  ['src/lib/games/sixth/rules/v1.ts', '../../../ui/sound'],
  ['src/lib/games/sixth/rules/v1.ts', '../../../locales/text'],
  ['src/lib/games/calculete/rules/x.ts', '../ui/draft'],
  ['src/lib/games/sixth/game.ts', '$lib/storage/games'],
  ['src/lib/stats/x.ts', '../storage/games'],
  ['src/lib/storage/x.ts', '../sync/start'],
  ['src/lib/play/x.ts', '../games/calculete/rules/v1'],
  ['src/lib/ui/x.ts', '../games/game'],
  ['src/lib/rooms/x.ts', '../progress/Progress.svelte'],
  ['src/server/x.ts', '../lib/storage/games'],
  ['src/server/x.ts', '../lib/games/catalog'],
  ['src/routes/x.ts', '../server/cli'],
])('%s may not import %s', async (file, target) => {
  expect(await brokenRules(file, `import '${target}';`)).toEqual(['boundaries/dependencies']);
});

test.each(['games/rules', 'stats/streak'])('the server may import %s', async (target) => {
  expect(await brokenRules('src/server/x.ts', `import '../lib/${target}';`)).toEqual([]);
});

test.each([
  ['src/lib/games/sixth/rules/v1.ts', `import 'svelte';`],
  ['src/lib/home/X.svelte', `<script lang="ts">import '../storage/database';</script>`],
])('%s may not hold %s', async (file, code) => {
  expect(await brokenRules(file, code)).toEqual(['@typescript-eslint/no-restricted-imports']);
});

test.each(['new Date()', 'Math.random()', 'setTimeout(String)', 'document.title'])(
  'rules may not use %s',
  async (code) => {
    const broken = await brokenRules(
      'src/lib/games/sixth/rules/v1.ts',
      `export const x = ${code};`,
    );
    expect(broken).toEqual([expect.stringMatching(/^no-restricted-/)]);
  },
);

test.each([
  ['X.svelte', '<p>Well done</p>'],
  ['X.svelte', '<nav aria-label="Games"></nav>'],
  ['x.ts', `export const praise = 'You did it.';`],
  ['x.ts', `export const praise = t('Well done');`],
  ['x.ts', 'export const praise = (name: string): string => t(name);'],
])('%s may not hold text outside the catalogue: %s', async (file, code) => {
  expect(await brokenRules(`src/lib/home/${file}`, code)).toEqual(['no-restricted-syntax']);
});
