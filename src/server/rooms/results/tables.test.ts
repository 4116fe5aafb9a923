import { expect, test } from 'vitest';
import { runSql } from '../../../testing/players';
import { calculeteRecord } from '../../../testing/records';
import { RoomFixture, keyOf } from '../../../testing/rooms';
import { heldFor, holderOf, holdGames } from './uncollected-records';
import { addToTotals } from './totals';

const fixture = new RoomFixture();

const sql = (query: string) => runSql(fixture.server, query);

test('results past the newest 200,000 go, and with them guests below place 1,000', async () => {
  await sql(`
    WITH RECURSIVE seats (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM seats WHERE n < 1003)
    INSERT INTO race_results (id, entry, racer, guestName, score, solved)
    SELECT 'r' || n, 'm' || n, 'guest:g' || n, 'g' || n, n, 1 FROM seats`);
  await sql("UPDATE race_totals SET hidden = TRUE WHERE racer = 'guest:g2'");
  await sql("UPDATE race_results SET rowid = 201002 WHERE id = 'r1'");
  const newest = { id: 'new-0', name: 'New', total: { score: 0, solved: 0 } };
  await fixture.server.pocketbase((pb) => addToTotals(pb, [newest]));

  expect((await sql('SELECT guestName FROM race_results')).flat()).toEqual(['g1', 'New']);
  const lowest = await sql('SELECT guestName FROM race_totals ORDER BY score LIMIT 4');
  expect(lowest.flat()).toEqual(['New', 'g1', 'g2', 'g4']);
});

test('past 200 MB of held games, the oldest go', async () => {
  const key = keyOf('Gil');
  async function hold(match: string) {
    const record = calculeteRecord(match, 9000, { id: `${match}-0` });
    const result = { id: match, name: 'Gil', record, holder: holderOf(match, key) };
    await fixture.server.pocketbase((pb) => holdGames(pb, [result], Date.now()));
  }
  const count = async (match: string) =>
    (await fixture.server.pocketbase((pb) => heldFor(pb, match, key))).games.length;
  await hold('first');
  await hold('second');
  expect(await count('first')).toBe(1);
  await sql(
    "UPDATE held_games SET bytesSoFar = 200000000 + (SELECT min(bytesSoFar) FROM held_games) WHERE entry = 'second-0'",
  );
  await hold('third');
  expect([await count('first'), await count('second'), await count('third')]).toEqual([0, 1, 1]);
});
