// Two players with two devices each. Their links and syncs come in any order, twice or never.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Friend, useSteppingClock } from '../../../testing/rivals';
import type { GameRecord } from '../../engine/record';
import { roundCount } from '../../stats/rivals/rivalry';
import { addGames } from '../../storage/games';

useSteppingClock();

const step = fc.record({
  kind: fc.constantFrom(
    'turn',
    'turn',
    'turn',
    'open',
    'open',
    'open',
    'challenge',
    'sync',
    'remove',
  ),
  side: fc.constantFrom(0, 1),
  device: fc.constantFrom(0, 1),
  pace: fc.constantFrom(12_000, 20_000, 28_000),
  pick: fc.nat(50),
});
type Step = typeof step extends fc.Arbitrary<infer T> ? T : never;

interface Side {
  devices: Friend[];
  /** Every link that was ever sent to this side. One that is never picked is lost. A challenge has a score. */
  inbox: { link: string; score?: number }[];
  /** Every game that this side played, on whichever device. */
  games: GameRecord[];
  /** By seed, the lead of this side's first try over the game in the link that it answered. */
  leads: Map<string, number>;
}

async function newSide(name: string): Promise<Side> {
  const devices = [await Friend.named(name), await Friend.named(name)];
  for (const { device, id } of devices) await device.db.profiles.update(id, { accountId: name });
  return { devices, inbox: [], games: [], leads: new Map() };
}

/** A sync is a union by id. One that is cut short brings only some of the records. */
async function sync(from: Friend, to: Friend, most = Infinity): Promise<void> {
  const rows = await from.device.db.records.toArray();
  const records = rows.map(({ record }) => record);
  const timeOf = (record) => record.at ?? record.startedAt;
  records.sort((a, b) => timeOf(a) - timeOf(b));
  await addGames(to.device.db, to.id, records.slice(0, most), 'server');
}

function answered(own: Side, other: Side, game: GameRecord, against: number): void {
  const scores = other.games
    .filter(({ seed }) => seed === game.seed)
    .map(({ result }) => result.score);
  expect(scores).toContain(against);
  if (!own.leads.has(game.seed)) own.leads.set(game.seed, game.result.score - against);
}

async function take(sides: Side[], { kind, side, device, pace, pick }: Step): Promise<void> {
  const [own, other] = [sides[side], sides[1 - side]];
  const friend = own.devices[device];
  if (kind === 'challenge') {
    const game = await friend.playAlone(pace);
    own.games.push(game);
    other.inbox.push({ link: await friend.linkTo(game), score: game.result.score });
  } else if (kind === 'turn') {
    let rivalry = await friend.rivalry();
    // Now and then the player stops after one game, and sends nothing.
    for (let left = pick % 4 ? 2 : 1; left > 0 && rivalry?.next; left--) {
      const { offer } = rivalry.next;
      const game = await friend.playNext(pace + left * 4000);
      if (offer) answered(own, other, game, offer.theirs.score);
      else own.games.push(game);
      rivalry = await friend.rivalry();
    }
    if (rivalry && !rivalry.next) other.inbox.push({ link: await friend.sendBack() });
  } else if (kind === 'open' && own.inbox.length > 0) {
    const { link, score } = own.inbox.at(pick % 3 ? -1 : (pick / 3) % own.inbox.length);
    if (score === undefined) expect(await friend.open(link)).toBe('player');
    else answered(own, other, await friend.accept(link, pace), score);
  } else if (kind === 'sync') await sync(own.devices[1 - device], friend, pick);
  else if (kind === 'remove') {
    const [id] = await friend.device.ids();
    if (id) await friend.repositories.deleteGame(friend.id, id);
  }
}

test('both sides end with the tally of the games that both played', async () => {
  let mostRounds = 0;
  await fc.assert(
    fc.asyncProperty(fc.array(step, { minLength: 50, maxLength: 60 }), async (steps) => {
      const sides = [await newSide('Ada'), await newSide('Ben')];
      const first = { device: 0, pace: 20_000, pick: 0 } as const;
      await take(sides, { ...first, kind: 'challenge', side: 0 });
      await take(sides, { ...first, kind: 'open', side: 1 });
      for (const each of steps) await take(sides, each);

      const [[ada, adaToo], [ben, benToo]] = sides.map(({ devices }) => devices);
      const syncAll = async () => {
        for (const [from, to] of [
          [adaToo, ada],
          [ada, adaToo],
          [benToo, ben],
          [ben, benToo],
        ])
          await sync(from, to);
      };
      await syncAll();
      await ada.open(await ben.sendBack());
      await ben.open(await ada.sendBack());
      await syncAll();

      const margins = [
        ...[...sides[0].leads.values()].map((lead) => Math.sign(lead)),
        ...[...sides[1].leads.values()].map((lead) => -Math.sign(lead)),
      ];
      const [won, lost, drawn] = [1, -1, 0].map((n) => margins.filter((m) => m === n).length);
      const rivalries = await Promise.all(
        [ada, adaToo, ben, benToo].map((each) => each.rivalries()),
      );
      const [[hers], , [his]] = rivalries;
      expect(rivalries.map((all) => all.map(({ tally }) => tally))).toEqual([
        ...Array(2).fill([{ won, lost, drawn }]),
        ...Array(2).fill([{ won: lost, lost: won, drawn }]),
      ]);
      // Neither is left waiting for the other.
      expect(hers.next ?? his.next).toBeDefined();
      mostRounds = Math.max(mostRounds, roundCount(hers.tally));
    }),
    { seed: 19, numRuns: 12, endOnFailure: true },
  );
  expect(mostRounds).toBeGreaterThanOrEqual(5);
}, 60_000);
