import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const PHYSICAL =
  /^\s*((margin|padding|border)(-top|-bottom)?-(left|right)[\w-]*:|(left|right):|(text-align|float): (left|right)).*/gm;

const physicalIn = (css = '') => css.match(PHYSICAL) ?? [];

test('styles name no left or right, so that a page can run either way', () => {
  expect(physicalIn('p {\n  margin-left: 0;\n}')).toHaveLength(1);
  const files = readdirSync('src', { recursive: true }).filter((name) =>
    /\.(svelte|css)$/.test(name),
  );
  const found = files.flatMap((name) => {
    const source = readFileSync(`src/${name}`, 'utf8');
    const css = name.endsWith('.css') ? source : source.split('<style>')[1];
    return physicalIn(css).map((line) => `${name}: ${line.trim()}`);
  });
  expect(found).toEqual([]);
});
