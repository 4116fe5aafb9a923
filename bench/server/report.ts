// A class's report must not slow down as its pupils play, and their uploads must not pay for it.
import assert from 'node:assert/strict';
import { range } from '../../src/lib/engine/random';
import type { GameRecord } from '../../src/lib/engine/record';
import { assign } from '../../src/lib/protocol/assignments';
import { readReport } from '../../src/lib/protocol/group-report';
import { pull, push } from '../../src/lib/protocol/sync';
import { DAY } from '../../src/lib/stats/days';
import { dateBefore } from '../../src/server/report/dates';
import { storeRows } from '../../src/server/sync/store';
import { logInPupil, makeClass } from '../../src/testing/groups';
import { mixedHistory } from '../../src/testing/practice';
import { superuserOf } from '../../src/testing/server-env';
import type { ServerProcess } from '../../src/testing/server-process';
import { median, medians, printNote, printRatio, rounded, timed } from '../support/figures';
import { inBatches, minuteGames, rowOf, withServer } from '../support/games';

const PUPILS = 40;
const GAMES_A_DAY = 3;
const CALLS = 20;

interface SchoolClass {
  report(): Promise<unknown>;
  /** Each pupil plays one more game. */
  play(): Promise<void>;
  pupilToken: string;
}

async function store(server: ServerProcess, players: string[], games: GameRecord[]): Promise<void> {
  const pb = await superuserOf(server.dataDir);
  const models = games.map((game) => rowOf('', game));
  for (const player of players) {
    const rows = models.map((row) => ({ ...row, player, freshSeed: row.freshSeed + player }));
    for (const batch of inBatches(rows, 500)) await storeRows({ use: (work) => work(pb) }, batch);
  }
}

function historyOf(games: number): GameRecord[] {
  const yesterday = Math.floor(Date.now() / DAY) - 1;
  return mixedHistory(`of${games}`, games, yesterday, Math.ceil(games / GAMES_A_DAY));
}

async function newClass(server: ServerProcess, history: GameRecord[]): Promise<SchoolClass> {
  const { token } = await server.signUp(`Leader${history.length}`);
  const { groupId, pupils } = await makeClass(
    server,
    token,
    range(1, PUPILS).map((n) => `Pupil ${n}`),
  );
  const ids = pupils.map(({ id }) => id);
  await store(server, ids, history);
  const week = { from: dateBefore(6), to: dateBefore(0), minutes: 3 };
  await server.call(assign, { groupId, id: 'week', kind: 'path', stages: [], ...week }, token);
  let played = 0;
  return {
    pupilToken: (await logInPupil(server, pupils[0])).token,
    play: () => store(server, ids, minuteGames(1, `new${played++}-`)),
    async report() {
      const { members } = await server.call(readReport, { id: groupId }, token);
      assert.equal(members.filter(({ days }) => days.length > 0).length, PUPILS);
    },
  };
}

async function medianTime(call: (index: number) => Promise<unknown>): Promise<number> {
  const times: number[] = [];
  for (const index of range(0, CALLS - 1)) times.push(await timed(() => call(index)));
  return median(times);
}

async function measureReports(long: SchoolClass, short: SchoolClass): Promise<void> {
  printNote(
    `making ${PUPILS} summaries of 1,000 games from nothing: ${rounded((await timed(long.report)) / 1000)} s`,
  );
  await short.report();
  const { value, baseline } = await medians({
    value: () => medianTime(long.report),
    baseline: () => medianTime(short.report),
  });
  printRatio(`a report of ${PUPILS} pupils with 1,000 games each, against 10 each`, {
    value,
    baseline,
    most: 1.5,
  });

  const behind = async ({ play, report }: SchoolClass): Promise<number> =>
    play().then(() => timed(report));
  const late = await medians({ long: () => behind(long), short: () => behind(short) });
  printNote(
    `a report that must first add a game to every summary: ${rounded(late.long)} ms against ${rounded(late.short)} ms`,
  );
}

/** As a device syncs: each upload is followed by a pull, which starts the work on the summary. */
async function measureUploads(server: ServerProcess, pupil: string, player: string): Promise<void> {
  let runs = 0;
  async function upload(token: string): Promise<number> {
    const times: number[] = [];
    for (const game of minuteGames(CALLS, `run${runs++}-`)) {
      times.push(await timed(() => server.call(push, { games: [game] }, token)));
      await server.call(pull, { cursor: Number.MAX_SAFE_INTEGER }, token);
    }
    return median(times);
  }
  const times = await medians({ value: () => upload(pupil), baseline: () => upload(player) });
  printRatio("a pupil's upload, against an ordinary player's", { ...times, most: 1.2 });
}

export function measureReport(): Promise<void> {
  return withServer(async (server) => {
    const history = historyOf(1000);
    const long = await newClass(server, history);
    await measureReports(long, await newClass(server, historyOf(10)));
    const { account, token } = await server.signUp('Ordinary');
    await store(server, [account.id], history);
    await measureUploads(server, long.pupilToken, token);
  });
}
