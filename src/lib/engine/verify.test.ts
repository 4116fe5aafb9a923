import { expect, test } from 'vitest';
import { FUTURE_VERSION } from '../../testing/future-version';
import { calculeteRecord } from '../../testing/records';
import { ALL_RULES } from '../games/rules';
import { describeRecordProblem } from '../locales/record-problems';
import { verify } from './verify';

const record = calculeteRecord('verify');
const [first, second, ...rest] = record.inputs;

test.each([
  ['nothing', null, 'shape'],
  ['an extra field', { ...record, admin: true }, 'shape'],
  ['a fraction of a millisecond', { ...record, duration: 59_999.5 }, 'shape'],
  [
    'settings with an extra field',
    { ...record, settings: { ...record.settings, seconds: 600 } },
    'shape',
  ],
  ['an unknown game', { ...record, game: 'chess' }, 'newer'],
  ['a newer format of any shape', { format: 2, game: 7 }, 'newer'],
  ['newer rules', { ...record, version: FUTURE_VERSION }, 'newer'],
  ['another seed', { ...record, seed: 'other' }, 'replay'],
  ['inputs out of order', { ...record, inputs: [second, first, ...rest] }, 'replay'],
  ['an input at the deadline', { ...record, inputs: [...record.inputs, [60_000, 0, 1]] }, 'replay'],
  ['a seat that the game lacks', { ...record, seat: 1 }, 'replay'],
  ['a game longer than its rules allow', { ...record, duration: 61_000 }, 'replay'],
  ['a finished game marked as stopped', { ...record, ending: 'stopped' }, 'replay'],
  ['a fresh game with no log', { ...record, seed: '', inputs: [] }, 'replay'],
])('refuses %s', (_, candidate, fault) => {
  expect(verify(candidate, ALL_RULES)).toMatchObject({ ok: false, fault });
});

test('takes an imported summary at its word', () => {
  const imported = { ...record, origin: 'imported', seed: '', inputs: [] };
  expect(verify(imported, ALL_RULES).ok).toBe(true);
});

test.each([
  [null, 'This is not a valid game record: check the whole record.'],
  [{ ...record, seat: -1 }, 'This is not a valid game record: check seat.'],
  [{ ...record, settings: {} }, 'These settings are not valid for this game.'],
  [
    { ...record, version: FUTURE_VERSION },
    'This game was played with a newer version of Pocketwits.',
  ],
  [{ ...record, seed: 'other' }, 'This score does not follow from the moves that were played.'],
])('refusal %# holds all that its sentence needs', (candidate, sentence) => {
  expect(describeRecordProblem(verify(candidate, ALL_RULES))).toBe(sentence);
});
