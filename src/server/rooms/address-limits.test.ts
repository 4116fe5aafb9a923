import { expect, test } from 'vitest';
import { range } from '../../lib/engine/random';
import { answerTo } from '../../lib/games/shared/rules/problem';
import type { ServerEvents } from '../../lib/protocol/rooms-events';
import { TestClock } from '../../testing/rooms-clock';
import { LocalRooms } from './local-rooms';
import type { Send, Visitor } from './messages';
import { ORDINARY_INPUTS, AddressLimits } from './address-limits';

const SETUP = { game: 'math-race', settings: { level: 'easy' }, listed: false };

function visitor(name: string, address: string): Visitor {
  return { name, address, avatar: 'fox', utcOffset: 0 };
}

function serve(send: Send = () => {}) {
  const clock = new TestClock();
  const rooms = new LocalRooms(
    { clock, send, saveResults: async () => [], listingsChanged() {} },
    5000,
  );
  const open = (address: string) =>
    rooms.open(SETUP, [{ ...visitor('P0', address), watching: false }]);

  /** Gives the code of the refusal, if there is one. */
  async function seat(code: string, place: number, address: string, isConnected = true) {
    const from = isConnected ? `${code}/${place}` : null;
    const message = { type: 'join', from, visitor: visitor(`P${place}`, address) } as const;
    return (await rooms.deliver(code, message)).refusal?.code;
  }

  async function fill(count: number, size: number, address: string, isConnected = true) {
    const codes = await Promise.all(range(1, count).map(() => open(address)));
    for (const code of codes) {
      for (const place of range(isConnected ? 0 : 1, size - 1)) {
        expect(await seat(code, place, address, isConnected)).toBeUndefined();
      }
    }
    return codes;
  }
  return { clock, rooms, open, seat, fill };
}

test('an address has 2,000 open rooms, which leaves room for others, and gets them back', async () => {
  const { clock, open } = serve();
  for (let opened = 0; opened < 2000; opened++) await open('greedy');
  await expect(open('greedy')).rejects.toThrow('Too many rooms are open from here.');
  await expect(open('school')).resolves.toMatch(/^\d{8}$/);
  clock.skip(30 * 60_000);
  await expect(open('greedy')).resolves.toMatch(/^\d{8}$/);
});

test('an address has 2,000 connected players, beside which a school of 1,000 gets in', async () => {
  const { rooms, open, seat, fill } = serve();
  const [first] = await fill(100, 20, 'greedy');
  expect(await seat(first, 20, 'greedy')).toBe('too-many');
  await fill(40, 25, 'school');
  expect(rooms.players).toBe(3000);
  await expect(open('home')).resolves.toMatch(/^\d{8}$/);
  await rooms.deliver(first, { type: 'disconnect', from: `${first}/1` });
  expect(await seat(first, 20, 'greedy')).toBeUndefined();
});

test('an address has 8,000 seats, counting those that are only reserved', async () => {
  const { seat, fill } = serve();
  const [first] = await fill(400, 20, 'greedy', false);
  expect(await seat(first, 20, 'greedy', false)).toBe('too-many');
  expect(await seat(first, 20, 'school', false)).toBeUndefined();
});

test('an address that has used up its inputs still plays a race of ordinary length', async () => {
  let question = '';
  const { clock, rooms, fill } = serve((_to, event, data) => {
    if (event !== 'new-problem') return;
    question = (data as ServerEvents['new-problem']).problem.question;
  });
  const [roomId] = await fill(1, 1, 'greedy');
  const from = `${roomId}/0`;
  async function answer() {
    const message = { type: 'submit-answer', from, roomId, answer: answerTo(question) } as const;
    return (await rooms.deliver(roomId, message)).refusal?.code;
  }
  await rooms.deliver(roomId, { type: 'start-game', from, roomId });
  clock.skip(3000);
  for (let given = 1; given < 200_000; given++) rooms.addressLimits.countInput(roomId, 'greedy');
  for (let given = 0; given <= ORDINARY_INPUTS; given++) expect(await answer()).toBeUndefined();
  expect(await answer()).toBe('too-many');
  clock.skip(60_000);
  await rooms.deliver(roomId, { type: 'rematch', from, roomId });
  expect(() => rooms.addressLimits.require('inputs', 'greedy')).not.toThrow();
});

test('the share grows with the server', () => {
  const addressLimits = new AddressLimits(10_000);
  for (let room = 1; room < 4000; room++) addressLimits.count(String(room), 'district', []);
  expect(() => addressLimits.require('rooms', 'district')).not.toThrow();
  addressLimits.count('last', 'district', []);
  expect(() => addressLimits.require('rooms', 'district')).toThrow('Too many rooms');
});
