// Reads only what a player is shown: the text of the sums, and the shapes of the picture.
import { render } from 'svelte/server';
import { describe, expect, test } from 'vitest';
import { range, stream } from '../../../engine/random';
import { factId, problemOfFact } from '../../shared/rules/fact-id';
import { STAGES } from '../../shared/rules/path';
import { problemFrom, swapped } from '../../shared/rules/problem';
import { ideaText } from '../ui/idea-text';
import Teaching from '../ui/Teaching.svelte';
import { strategyFor } from './teach';

const SIGNS = {
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
  '−': (a, b) => a - b,
  '×': (a, b) => a * b,
  '÷': (a, b) => a / b,
};
const PLAYERS = [() => false, () => true, (problem) => stream(factId(problem), 'knows').chance(50)];
const total = (values) => values.reduce((sum, value) => sum + value, 0);
const all = (html, pattern) => [...html.matchAll(pattern)].map((match) => match.slice(1));
const textOf = (html) => html.replace(/<[^>]*>/g, '').trim();

function shown(problem, knows) {
  const strategy = strategyFor(problem, knows);
  const html = render(Teaching, { props: { strategy } }).body.replace(/<!--.*?-->/g, '');
  const sums = all(html, /<p class="step([^"]*)".*?<span aria-hidden="true">(.*?)<\/span>/gs).map(
    ([classes, sum]) => {
      const words = textOf(sum).split(/\s+/);
      const [result, terms] = [Number(words.at(-1)), words.slice(0, -2).map(Number)];
      const tone = /first|second|third|removed/.exec(classes)?.[0];
      return { tone, sign: words[1], terms: terms.filter((term) => !isNaN(term)), result };
    },
  );
  const counters = all(
    html,
    /<g class="(first|second|third|removed)[^"]*" transform="(.*?)">(.*?)<\/g>/gs,
  ).map(([tone, place, shape]) => ({
    tone,
    place,
    worth: shape.includes('<rect') ? Number(textOf(shape)) : 1,
  }));
  const jumps = all(html, /<g class="jump.*?<text[^>]*>(.*?)</gs).map(([label]) =>
    Number(label.replace('−', '-')),
  );
  const stops = all(html, /<text class="number[^"]*stop[^>]*>(.*?)</gs).map(([label]) =>
    Number(label),
  );
  return { html, sums, counters, jumps, stops };
}

function expectTrue(problem, knows) {
  const { left, operator, right } = problem;
  const answer = SIGNS[operator](left, right);
  const { html, sums, counters, jumps, stops } = shown(problem, knows);
  const name = `${left} ${operator} ${right}`;

  expect(html, name).not.toMatch(/undefined|NaN|Infinity|\{\w+\}/);
  for (const { terms, sign, result } of sums) expect(terms.reduce(SIGNS[sign]), name).toBe(result);
  expect(sums.at(-1).result, name).toBe(answer);
  expect(sums.length, name).toBeLessThanOrEqual(4);

  if (counters.length === 0) {
    const [from, to] = {
      '+': [Math.max(left, right), answer],
      '-': [left, answer],
      '×': [0, answer],
      '÷': [0, left],
    }[operator];
    expect(total(jumps), name).toBe(to - from);
    const landings = range(0, jumps.length).map((count) => from + total(jumps.slice(0, count)));
    if (to > 0 || from > 0) expect(stops.toSorted(), name).toEqual(landings.toSorted());
    return;
  }

  const worthOf = (...tones) =>
    total(counters.filter(({ tone }) => tones.includes(tone)).map(({ worth }) => worth));
  expect(new Set(counters.map(({ place }) => place)).size, name).toBe(counters.length);
  expect(worthOf('first', 'second', 'third'), name).toBe(operator === '÷' ? left : answer);
  if (operator === '-') expect(worthOf('removed'), name).toBe(right);
  if (operator === '÷' && right <= 12) {
    const rows = Object.values(
      counters.reduce((found, { place, worth }) => {
        const y = place.split(' ')[1];
        return { ...found, [y]: (found[y] ?? 0) + worth };
      }, {}),
    );
    expect(rows, name).toEqual(Array(right).fill(answer));
  }
  // A coloured sum counts the counters of its colour, with any that are then crossed out.
  for (const { tone, sign, terms, result } of sums.filter((sum) => sum.tone)) {
    const counted = worthOf(tone) + (tone === 'first' ? worthOf('removed') : 0);
    expect(counted, `${name}, ${tone}`).toBe(sign === '÷' ? terms[0] : result);
  }
}

test.each(STAGES)('every fact of $id has true sums, and a picture of its numbers', ({ facts }) => {
  expect(facts.length).toBeGreaterThan(0);
  for (const problem of facts.map(problemOfFact)) {
    for (const knows of PLAYERS)
      for (const asked of [problem, swapped(problem)]) expectTrue(asked, knows);
  }
});

test.each(['+', '-', '×', '÷'])('so has any %s that a game can ask', (operator) => {
  const random = stream('beyond', operator);
  const number = () =>
    random.pick([random.int(0, 12), random.int(1, 30), 10 * random.int(1, 30), random.int(1, 999)]);
  for (let count = 0; count < 300; count++) {
    const problem = problemFrom(number(), operator, Math.max(Number(operator === '÷'), number()));
    expectTrue(problem, PLAYERS[2]);
    expect(shown(problem, PLAYERS[2]).counters.length).toBeLessThanOrEqual(625);
  }
});

describe('the strategy', () => {
  const words = (fact, known = []) =>
    ideaText(strategyFor(problemOfFact(fact), (problem) => known.includes(factId(problem))));

  test.each([
    ['3+2', 'Start at 3. Count on 2.'],
    ['8+5', 'Add 2 to make 10, then 3 more.'],
    ['13-5', 'Back 3 to 10, then 2 more.'],
    ['7×8', '5 rows of 8, and 2 more rows.'],
    ['9×6', '10 rows of 6. Take 1 row away.'],
    ['56÷7', '7 times what is 56?'],
  ])('for %s is "%s"', (fact, text) => expect(words(fact)).toBe(text));

  test('builds on what this player knows', () => {
    expect(words('6+7')).toBe('Add 3 to make 10, then 3 more.');
    expect(words('6+7', ['6+6'])).toBe('Double 6, and 1 more.');
    expect(words('7×8', ['4×7'])).toBe('4 rows of 7, and 4 more rows.');
    expect(words('7×8', ['7×7'])).toBe('7 rows of 7, and 1 more row.');
    expect(words('2×7', ['7+7'])).toBe('Double 7: two rows the same.');
    expect(words('7-3', ['3+4'])).toBe('What and 3 make 7?');
  });
});
