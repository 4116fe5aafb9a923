import { expect, test, vi } from 'vitest';
import type { Locks } from '../storage/profiles/locks';
import { FIRST_PROFILE as GUEST, type Profile } from '../storage/profiles/profile';
import { Gate } from './gate.svelte';
import { Pass } from './pass.svelte';

const MINUTE = 60_000;
const account = (name: string): Profile => ({
  ...GUEST,
  ...{ id: name, name, accountId: `account-${name}`, loggedIn: true },
});
const [ADA, BEN, GONE] = ['Ada', 'Ben', 'Gone'].map((name) => ({ ...account(name), alias: 'Owl' }));
const MUM = account('Mum');

const GROUP_DEVICE: Locks = {
  pins: [],
  device: {
    code: 'link',
    group: { id: 'group', name: 'Year 4', kind: 'class', boards: true },
    pupils: [ADA, BEN].map(({ name, avatar }) => ({ id: `account-${name}`, name, avatar })),
  },
};
const WITH_PIN: Locks = { pins: [MUM.id] };

/** A launch, with `profile` as the last player. `reload` keeps what the tab remembers. */
function launch(locks: Locks, profile: Profile) {
  let kept: string | null = null;
  const swap = (_: string, value?: string) => [kept, (kept = value ?? kept)][0];
  const clock = { time: 0 };
  const player = { profile };
  function reload() {
    const pass = new Pass(() => clock.time, swap);
    const gate = new Gate({ pass, player, switchTo: (next) => (player.profile = next) });
    gate.locks = locks;
    return { gate, pass };
  }
  return { ...reload(), reload, clock, player };
}

test.each([
  ['a pupil on a group device', GROUP_DEVICE, ADA, true],
  ['a guest on a group device', GROUP_DEVICE, GUEST, true],
  ['an adult with a PIN', WITH_PIN, MUM, true],
  ['that adult, logged out', WITH_PIN, { ...MUM, loggedIn: false }, false],
  ['a pupil beside that adult', WITH_PIN, ADA, false],
])('whether a launch asks %s', (_, locks, profile, asks) => {
  expect(launch(locks, profile).gate.isOpen).toBe(asks);
});

test('a reload asks nobody, but ten idle minutes do, and a late tap does not undo them', () => {
  const { gate, pass, clock, reload, player } = launch(GROUP_DEVICE, GUEST);
  gate.admit(ADA);
  clock.time += 9 * MINUTE;
  pass.noteActivity();
  clock.time += 10 * MINUTE - 1;
  expect(reload().gate.isOpen).toBe(false);
  clock.time += 1;
  expect(reload().gate.isOpen).toBe(true);
  pass.noteActivity();
  expect([gate.isOpen, player.profile]).toEqual([true, ADA]);
});

test('a switch to a pupil waits for the pictures, also on the way back', () => {
  const { gate, player } = launch(GROUP_DEVICE, GUEST);
  gate.admit(ADA);
  gate.choose(BEN);
  expect([player.profile, gate.question]).toMatchObject([ADA, { kind: 'pictures', name: 'Ben' }]);
  gate.close();
  gate.choose(GUEST);
  expect([player.profile, gate.isOpen]).toEqual([GUEST, false]);
  expect(gate.holds(ADA)).toBe(true);
});

test('a profile that comes up by any other way is covered', () => {
  for (const [locks, profile] of [
    [GROUP_DEVICE, BEN],
    [WITH_PIN, MUM],
  ] as const) {
    const { gate, player } = launch(locks, GUEST);
    gate.choose(GUEST);
    player.profile = profile;
    expect(gate.mustAsk).toBe(true);
  }
});

test('a pupil without a tile has no way in', () => {
  const { gate } = launch(GROUP_DEVICE, GUEST);
  expect([gate.holds(GONE), gate.question]).toEqual([true, undefined]);
  gate.admit(GONE);
  expect(gate.mustAsk).toBe(true);
});

test('the tiles come back when a group device logs a leader out', () => {
  const { gate, player } = launch(GROUP_DEVICE, GUEST);
  gate.choose(MUM);
  expect(gate.isOpen).toBe(false);
  player.profile = { ...MUM, loggedIn: false };
  expect(gate.isOpen).toBe(true);
});

test('handing a game to a pupil asks for their pictures, and switches nobody', () => {
  const { gate, player } = launch(GROUP_DEVICE, GUEST);
  gate.admit(ADA);
  const move = vi.fn();
  expect(gate.holds(BEN, move)).toBe(true);
  expect(move).not.toHaveBeenCalled();
  gate.admit(BEN);
  expect([move.mock.calls.length, player.profile, gate.isOpen]).toEqual([1, ADA, false]);
});

test('an adult who hands the device to a child needs the PIN to come back', () => {
  const { gate } = launch(WITH_PIN, MUM);
  gate.admit(MUM);
  expect(gate.holds(ADA)).toBe(false);
  expect([gate.holds(MUM), gate.question?.kind]).toEqual([true, 'pin']);
});
