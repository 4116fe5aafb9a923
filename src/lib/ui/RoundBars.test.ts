import { render } from 'svelte/server';
import { expect, test } from 'vitest';
import RoundBars from './RoundBars.svelte';

test('a wrong round has a cross, and a right one has none', () => {
  const rounds = [true, false, true].map((right) => ({ took: 900, right }));
  const bars = render(RoundBars, { props: { rounds } }).body.split('<span').slice(1);
  expect(bars.map((bar) => bar.includes('<svg'))).toEqual([false, true, false]);
});
