import { expect, test } from 'vitest';
import { Match } from '../../../engine/match';
import { answerTo } from '../../shared/rules/problem';
import { mathRace, type RaceInput } from '../rules/v1';
import { AnswerField } from './answer-field.svelte';
import { digitsIn } from '../../shared/ui/digits';

/** A field in a room: what it sends is played, and seen, only on `arrive`. */
function inRoom() {
  const match = new Match(mathRace, { level: 'hard' }, 'room');
  const sent: RaceInput[] = [];
  let [view, now, played] = [match.view(0), 0, 0];
  const send = (input: RaceInput) => void sent.push(input);
  const field = new AnswerField(() => ({ view, now, isOpen: true, send }));

  function wait(time: number) {
    now += time;
    field.submitIfDue();
  }
  return {
    field,
    sent,
    match,
    wait,
    answer: () => answerTo(view.question),
    type: (text: string | number) => [...String(text)].forEach((k) => field.write(field.typed + k)),
    arrive() {
      while (played < sent.length) match.play(sent[played++], 0, now);
      match.advance(now + 300);
      view = match.view(0);
      wait(300);
    },
  };
}

test.each([
  ['٤٢', '42'],
  ['۴۲', '42'],
  ['४२', '42'],
  ['４２', '42'],
  ['๙', '9'],
  ['𝟜𝟡', '49'],
  [' 1 024 ', '1024'],
  ['007', '7'],
  ['00', '0'],
  ['x²', ''],
])('%j is read as %j', (text, digits) => {
  expect(digitsIn(text)).toBe(digits);
});

test('a right answer goes once, even with an Enter after it', () => {
  const { field, sent, type, answer, wait, arrive } = inRoom();
  const first = answer();
  type(`0 ${first}`);
  field.enter();
  wait(100);
  arrive();
  expect(sent).toEqual([first]);
});

test('digits typed before the next problem arrives are kept for it', () => {
  const { field, type, answer, arrive } = inRoom();
  type(`${answer()}12`);
  arrive();
  expect(field.typed).toBe('12');
});

test('an answer entered again in a hurry never lands on the next problem', () => {
  const { field, match, type, answer, arrive } = inRoom();
  type(`${answer()}${answer()}`);
  field.enter();
  arrive();
  arrive();
  expect(match.result(0).stats).toMatchObject({ right: 1, wrong: 0 });
});

test('a right answer typed behind three wrong ones waits out the second, and scores', () => {
  const { field, match, sent, type, answer, wait, arrive } = inRoom();
  const right = answer();
  for (const wrong of [1, 2, 3]) {
    type(wrong);
    field.enter();
    if (wrong < 3) arrive();
  }
  type(right);
  arrive();
  expect(sent).toEqual([1, 2, 3]);
  wait(700);
  arrive();
  expect(sent).toEqual([1, 2, 3, right]);
  expect(match.view(0).score).toBe(10);
});

test('Skip pressed twice goes once', () => {
  const { field, sent, arrive } = inRoom();
  field.skip();
  field.skip();
  arrive();
  expect(sent).toEqual(['skip']);
});

test('an answer with no reply goes back to the player, who may send it again', () => {
  const { field, sent, type, answer, wait } = inRoom();
  type(answer());
  wait(3000);
  wait(3000);
  expect([field.typed, sent.length]).toEqual([String(answer()), 1]);
  field.enter();
  expect(sent).toEqual([answer(), answer()]);
});

test('an answer that was taken back is cleared when its late reply comes', () => {
  const { field, type, answer, wait, arrive } = inRoom();
  type(answer());
  wait(3000);
  arrive();
  expect(field.typed).toBe('');
});

test.each([
  ['-12', true, '-12'],
  ['12−', true, '-12'],
  ['-12-', true, '12'],
  ['-12', false, '12'],
  ['-9980019', true, '-998001'],
])('%s, where answers may be negative (%s), is typed as %s', (text, isSigned, typed) => {
  const view = { index: 0, question: '999 × 999', readyAt: 0 };
  const field = new AnswerField(() => ({ view, now: 0, isOpen: true, isSigned, send() {} }));
  field.write(text);
  expect(field.typed).toBe(typed);
});
