import { safeParse } from 'valibot';
import { expect, test } from 'vitest';
import { Match } from '../../../engine/match';
import { oldestRulesFor } from '../../../engine/versions';
import { cognizance } from './v1';
import { cognizanceTwo } from './v2';

const QUESTIONS = ['7 × 8', '13 - 4', '24 ÷ 2'];

function deal(questions?: string[]) {
  const match = new Match(cognizanceTwo, { size: 'basic', cards: 'sums', questions }, 'wood');
  const texts: string[] = match.state.texts;
  const turn = (...shown: string[]) =>
    shown.forEach((text) => match.play(texts.indexOf(text), 0, 0));
  return { match, texts, turn };
}

test('a question pairs with its answer, and with nothing else', () => {
  const { match, turn } = deal(QUESTIONS);
  turn('7 × 8', '9', '13 - 4', '24 ÷ 2', '56', '7 × 8', '13 - 4', '9', '12', '24 ÷ 2');
  expect(match.result(0).rounds.map(({ right }) => right)).toEqual([
    false,
    false,
    true,
    true,
    true,
  ]);
  expect(match.isOver).toBe(true);
});

test('a view holds only the text that is face up', () => {
  const { match, turn } = deal(QUESTIONS);
  turn('56');
  expect(match.view(0).cards.flatMap(({ text }) => text ?? [])).toEqual(['56']);
});

test('a question whose answer is taken is left out, and doubles fill the board', () => {
  expect(deal(['1 × 2', '6 - 4', '3 × 3']).texts.toSorted()).toEqual([
    '1 × 2',
    '2',
    '2 + 2',
    '3 × 3',
    '4',
    '9',
  ]);
  expect(deal().texts.toSorted()).toEqual(['1 + 1', '2', '2 + 2', '3 + 3', '4', '6']);
});

test.each(['7 ÷ 2', '1 ÷ 0', '3 - 5', '999 × 999', '7×8', '<b>', ''])(
  '%j is not taken as a question',
  (text) => {
    const settings = { size: 'basic', cards: 'sums', questions: [text] };
    expect(safeParse(cognizanceTwo.settings, settings).output).not.toHaveProperty('questions');
  },
);

test('pictures stay version 1, and Sums has a top five but no leaderboard', () => {
  const versions = ['pictures', 'sums'].map(
    (cards) => oldestRulesFor([cognizance, cognizanceTwo], { size: 'easy', cards })?.version,
  );
  expect(versions).toEqual([1, 2]);
  expect(cognizanceTwo.category({ size: 'easy', cards: 'sums' })).toEqual({
    setting: 'sums-easy',
    board: null,
  });
});
