import { afterAll, beforeAll, expect, test } from 'vitest';
import { Device } from '../../../testing/device';
import { nextLesson } from '../../../testing/lessons';
import { startTestServer, type TestServer } from '../../../testing/server';
import { learnerFrom } from '../../stats/learn/learner';
import { loadLearner } from '../../storage/learner';

let server: TestServer;
beforeAll(async () => void (server = await startTestServer()));
afterAll(() => server.stop());

/** The lessons of a device that hears of no other. Every `nth` step is a miss. */
function offlineLessons(name: string, days: number[], nth: number) {
  const knows = ({ number }) => number % nth !== 0;
  const next = (records, day) => nextLesson(records, 20_000 + day, { seed: name + day, knows });
  return days.reduce((records, day) => [...records, next(records, day)], []);
}

test.each([
  ['Ada', [0, 1, 0]],
  ['Ben', [1, 0, 1]],
])(
  'two offline devices of %s agree on every fact after syncing in the order %j',
  async (name, order) => {
    const session = await server.signUp(name);
    const devices = [new Device(server.url), new Device(server.url)];
    // Two of the lessons start in the same millisecond.
    const lessons = [
      offlineLessons('phone', [1, 3, 4, 6], 9),
      offlineLessons('tablet', [2, 3, 5], 5),
    ];
    const facts = () =>
      Promise.all(
        devices.map(async ({ db, profileId }) => (await loadLearner(db, profileId)).facts),
      );
    for (const [index, device] of devices.entries()) {
      await device.logIn(session);
      await device.play(...lessons[index]);
    }
    const [phone, tablet] = await facts();
    expect(phone).not.toEqual(tablet);

    for (const index of order) await devices[index].syncer.sync();
    const whole = learnerFrom(lessons.flat()).facts;
    expect(await facts()).toEqual([whole, whole]);
    expect(await Promise.all(devices.map((device) => device.status()))).toEqual([
      'Synced',
      'Synced',
    ]);
  },
);
