import 'fake-indexeddb/auto';
import { expect, test } from 'vitest';
import { dailyRecord } from '../../testing/daily';
import { randomId } from '../engine/new-log';
import { DeviceDatabase } from './database';
import { saveGame } from './games';
import { createProfile } from './profiles/profiles';
import { deviceBoard, firstAttemptAt } from './rankings';

test('a late game is its player’s first try, but is off the device’s board of that day', async () => {
  const db = new DeviceDatabase(randomId());
  const [mia, leo] = [
    await createProfile(db, { name: 'Mia' }),
    await createProfile(db, { name: 'Leo' }),
  ];
  const late = dailyRecord('2026-12-25', { startedAt: Date.parse('2026-12-27') });
  const { dealBoard = '' } = await saveGame(db, mia.id, dailyRecord('2026-12-25'));
  await saveGame(db, leo.id, late);
  const names = async () => (await deviceBoard(db, dealBoard)).map(({ profile }) => profile.name);
  expect(await names()).toEqual(['Mia']);
  expect(await firstAttemptAt(db, leo.id, late)).toMatchObject({ id: late.id, objection: 'late' });

  // Leo's other device had been offline since the day itself.
  await saveGame(db, leo.id, dailyRecord('2026-12-25', { startedAt: Date.parse('2026-12-25') }));
  expect(await names()).toEqual(['Leo', 'Mia']);
});
