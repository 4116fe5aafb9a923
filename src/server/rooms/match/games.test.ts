import { expect, test } from 'vitest';
import { autoplay } from '../../../lib/engine/autoplay';
import { verify } from '../../../lib/engine/verify';
import { CRITERIA, fits } from '../../../lib/games/numbernauts/rules/criteria';
import type { NumbernautsView } from '../../../lib/games/numbernauts/rules/v1';
import { ALL_RULES } from '../../../lib/games/rules';
import { nBackBot } from '../../../lib/games/smartipants/rules/bot';
import { smartipants } from '../../../lib/games/smartipants/rules/v1';
import type { SmartipantsSettings } from '../../../lib/games/smartipants/rules/settings';
import { collectGames } from '../../../lib/protocol/rooms';
import { pull } from '../../../lib/protocol/sync';
import { RoomFixture, keyOf } from '../../../testing/rooms';
import type { Racer } from '../../../testing/rooms-client';

const fixture = new RoomFixture();
const versus = { game: 'numbernauts', asApps: true };
const duel = { game: 'smartipants', asApps: true, settings: { cues: ['position'], n: 1 } };
const boardAt = (racer: Racer) => racer.last('game-state').view as NumbernautsView;
const scoresAt = (racer: Racer) => racer.last('room-update').players.map(({ score }) => score);

function fittingCell(racer: Racer) {
  const { cells, criterion } = boardAt(racer);
  return cells.findIndex((number) => number !== null && fits(CRITERIA[criterion], number));
}

function perfectInputs(racer: Racer) {
  const settings = racer.last('room-update').room?.settings as SmartipantsSettings;
  const seed = racer.last('game-state').own?.seed as string;
  return autoplay(smartipants, { settings, seed }, [nBackBot(100)]).inputs;
}

test('head to head takes exactly two, who must speak the app’s additions', async () => {
  const [ada] = await fixture.gather(['Ada'], versus);
  expect(await ada.send('start-game')).toBe('too-few');
  const [ben, cleo] = [fixture.connect(ada.roomId, 'Ben'), fixture.connect(ada.roomId, 'Cleo')];
  expect(await ben.join()).toBe('needs-update');
  expect(await ben.join({ key: keyOf('Ben') })).toBeUndefined();
  expect(await cleo.join({ key: keyOf('Cleo') })).toBe('room-full');
});

test('of two who reach for one number in a millisecond, the first gets it, unpunished', async () => {
  const [ada, ben] = await fixture.race(['Ada', 'Ben'], versus);
  const cell = fittingCell(ada);
  for (const racer of [ada, ben]) await racer.send('play', { input: cell });
  await fixture.skip(2000, [ada, ben]);
  for (const racer of [ben, ada]) await racer.send('play', { input: 'collect' });
  expect(boardAt(ada).astronauts).toMatchObject([
    { cell, collected: 0, lives: 3 },
    { cell, collected: 1, lives: 3 },
  ]);
  expect(scoresAt(ada)).toEqual([0, 10]);
});

test('fifteen numbers end head to head, with a record for each seat that replays', async () => {
  const racers = await fixture.race(['Ada', 'Ben'], versus);
  for (let found = 0; found < 15; found++) {
    const racer = racers[found % 2];
    await racer.send('play', { input: fittingCell(racer) });
    await racer.send('play', { input: 'collect' });
    await fixture.skip(2000, racers);
  }
  const { players } = await racers[1].next('game-over');
  expect(players).toMatchObject([{ score: 80 }, { score: 70 }]);
  const records = racers.map((racer) => racer.last('game-record').record);
  expect(records).toMatchObject([0, 1].map((seat) => ({ seat, ending: 'finished' })));
  expect(records.map((record) => verify(record, ALL_RULES).ok)).toEqual([true, true]);
  expect(JSON.stringify(records)).not.toMatch(/Ada|Ben/);
});

async function loseAllLives(racer: Racer) {
  while (boardAt(racer).astronauts[0].lives > 0) {
    const { cells, criterion } = boardAt(racer);
    const cell = cells.findIndex((number) => number !== null && !fits(CRITERIA[criterion], number));
    await racer.send('play', { input: cell });
    await racer.send('play', { input: 'collect' });
    await fixture.skip(2000, [racer]);
  }
}

test('a player with no lives gets the result at once if the rival has left', async () => {
  const [ada, ben] = await fixture.race(['Ada', 'Ben'], versus);
  await ben.send('leave-room');
  await loseAllLives(ada);
  expect(ada.last('room-update').room?.phase).toBe('over');
  expect((await ada.next('game-over')).players).toHaveLength(2);
  expect(verify(ada.last('game-record').record, ALL_RULES).ok).toBe(true);
});

test('a player with no lives waits 15 s for a rival who has lost the connection', async () => {
  const [ada, ben] = await fixture.race(['Ada', 'Ben'], versus);
  const phase = () => ada.last('room-update').room?.phase;
  await loseAllLives(ada);
  await fixture.drop(ben, ada);
  await fixture.skip(14_000, [ada]);
  const again = fixture.connect(ada.roomId, 'Ben');
  await again.join({ key: keyOf('Ben') });
  await fixture.skip(60_000, [ada]);
  await fixture.drop(again, ada);
  await fixture.skip(14_999, [ada]);
  expect(phase()).toBe('playing');
  await fixture.skip(1, [ada]);
  expect(phase()).toBe('over');
});

test.each([
  ['that keeps its own record is left to store it', true, [0, 1]],
  ['that does not has the room’s record stored', undefined, [1, 0]],
])('a device that misses the end of a duel and %s', async (_, keepsRecord, storedAndHeld) => {
  const name = `Late ${keepsRecord}`;
  const { token } = await fixture.server.signUp(name);
  const key = keyOf('Late');
  const [ada] = await fixture.gather(['Ada'], duel);
  const late = fixture.connect(ada.roomId, name);
  await late.join({ key, token, keepsRecord });
  await fixture.start([ada, late]);
  await fixture.drop(late, ada);
  await fixture.skip(63_000, [ada]);
  await ada.send('play', { input: null, at: 63_000 });
  await fixture.skip(10_000, [ada]);
  const { players } = await ada.next('game-over');
  expect(players.map((player) => player.late)).toEqual([undefined, true]);
  const { games: stored } = await fixture.server.call(pull, { cursor: 0 }, token);
  const { match } = late.last('game-state');
  const { games: held } = await fixture.server.call(collectGames, { match, key });
  expect([stored.length, held.length]).toEqual(storedAndHeld);
});

test('a duel waits until every device is ready, and uses the admin’s round time', async () => {
  const settings = { ...duel.settings, roundMs: 1000, mode: 'practice' };
  const [ada, ben] = await fixture.gather(['Ada', 'Ben'], { ...duel, settings });
  expect(ben.last('room-update').room?.settings).toMatchObject({ mode: 'standard', roundMs: 3000 });
  await ada.send('ready');
  expect(await ada.send('start-game')).toBe('not-ready');
  await ben.send('ready');
  expect(await ada.send('start-game')).toBeUndefined();
});

test('in a duel, inputs that arrive up to 10 s after the end count in full', async () => {
  const [ada, ben] = await fixture.race(['Ada', 'Ben'], duel);
  const inputs = perfectInputs(ada);
  expect(perfectInputs(ben)).toEqual(inputs);
  await fixture.skip(63_000 + 9999, [ada, ben]);
  for (const [at, , input] of inputs) await ada.send('play', { input, at });
  await ada.send('play', { input: null, at: 63_000 });
  await ben.settle();
  expect(scoresAt(ben)).toEqual([20, 0]);

  await fixture.skip(1, [ben]);
  expect(await ben.send('play', { input: inputs[0][2], at: inputs[0][0] })).toBe('game-over');
  expect((await ben.next('game-over')).players).toMatchObject([
    { username: 'Ada', score: 20, figures: { 'Position: hits': 6 } },
    { username: 'Ben', score: 14, figures: { 'Position: misses': 6 } },
  ]);
  expect(verify(ada.last('game-record').record, ALL_RULES).ok).toBe(true);
});

test('a duel takes no input from the future, and ends once every device has', async () => {
  const [ada, ben] = await fixture.race(['Ada', 'Ben'], duel);
  await ada.send('play', { input: 'position', at: 60_000 });
  await fixture.skip(63_000, [ada, ben]);
  for (const racer of [ada, ben]) await racer.send('play', { input: null, at: 63_000 });
  await ada.next('game-over');
  expect(ada.last('game-record').record).toMatchObject({ ending: 'finished', inputs: [] });
});
