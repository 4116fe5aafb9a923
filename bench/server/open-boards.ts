// 1,000 players, each logged in, watch one board, while some of them sync with nothing new.
// For a quick look: VIEWERS=200 RUNS=1 npm run bench:server -- boards
import { fork, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { freshSeed } from '../../src/lib/engine/new-log';
import { range } from '../../src/lib/engine/random';
import { calculete } from '../../src/lib/games/calculete/rules/v1';
import { quizBot } from '../../src/lib/games/shared/rules/quiz-bot';
import { push } from '../../src/lib/protocol/sync';
import { playedRecord } from '../../src/testing/records';
import { superuserOf } from '../../src/testing/server-env';
import type { ServerProcess } from '../../src/testing/server-process';
import { median, percentile, printRatio, printVerdict, rounded, RUNS } from '../support/figures';
import { inBatches, withServer } from '../support/games';
import { GAMES_A_PLAYER, playerId, populate, tokenOf } from './population';
import { Viewer } from './viewer';

const PLAYERS = 1000;
const VIEWERS = Number(process.env.VIEWERS ?? PLAYERS);
const BOARD = 'calculete/classic-easy';
const EASY = { mode: 'classic', level: 'easy' };
const SCORES = 50;
const BETWEEN_SCORES = 40;
const CALM = 1000;
const BETWEEN_SYNCS = 50;
const BYSTANDERS = 200;
/** Longer than the server holds an announcement back. */
const QUIET = 2500;
const MOST_LAG = 2000;
/** A sync that takes longer than this feels stuck. */
const STARVED = 250;

interface Burst {
  syncs: number[];
  readsEach: number;
  /** From the upload of a score until every viewer has an answer that holds it, for the slowest. */
  lag: number;
}

const readsOf = (viewers: Viewer[]): number => viewers.reduce((sum, { reads }) => sum + reads, 0);

/** The time of each sync that the bystander began while `work` ran. */
async function syncsDuring(bystander: ChildProcess, work: () => Promise<void>): Promise<number[]> {
  bystander.send('start');
  await once(bystander, 'message');
  await work();
  bystander.send('stop');
  return (await once(bystander, 'message'))[0];
}

/** Waits until the viewers have stopped reading. */
async function untilQuiet(viewers: Viewer[]): Promise<void> {
  for (let counted = -1; counted !== readsOf(viewers); await sleep(QUIET))
    counted = readsOf(viewers);
  for (const { failure } of viewers) if (failure) throw failure;
}

/** Each of `scorers` plays at `pace`, which must be quick enough for the top of the board. */
async function burst(
  server: ServerProcess,
  viewers: Viewer[],
  scorers: string[],
  pace: number,
  bystander: ChildProcess,
): Promise<Burst> {
  const games = scorers.map(() => playedRecord(calculete, EASY, freshSeed(), [quizBot(pace, 100)]));
  const before = readsOf(viewers);
  for (const viewer of viewers) viewer.answers = [];
  const sentAt: number[] = [];

  const syncs = await syncsDuring(bystander, async () => {
    const sent = scorers.map(async (token, index) => {
      await sleep(index * BETWEEN_SCORES);
      sentAt[index] = performance.now();
      await server.call(push, { games: [games[index]] }, token);
    });
    await Promise.all(sent);
    await untilQuiet(viewers);
  });
  // Only now, since unpacking every answer would take the server's processor time.
  const shown = viewers.map((viewer) => viewer.firstShowed(games.map(({ seed }) => seed)));
  const shownAt = games.map((_, index) => Math.max(...shown.map((times) => times[index])));
  // The syncs of the quiet time after that would thin out the slow ones.
  const busy = syncs.slice(0, Math.ceil((Math.max(...shownAt) - sentAt[0]) / BETWEEN_SYNCS));
  const readsEach = (readsOf(viewers) - before) / viewers.length;
  return {
    syncs: busy,
    readsEach,
    lag: Math.max(...shownAt.map((at, index) => at - sentAt[index])),
  };
}

export function measureOpenBoards(): Promise<void> {
  return withServer(async (server) => {
    await populate(server, PLAYERS);
    const pb = await superuserOf(server.dataDir);
    const tokens: string[] = [];
    for (const player of range(0, PLAYERS - 1)) tokens.push(await tokenOf(pb, playerId(player)));
    const orders = [server.url, BETWEEN_SYNCS, GAMES_A_PLAYER, ...tokens.slice(-BYSTANDERS)];
    const bystander = fork(join(import.meta.dirname, 'bystander/main.ts'), orders.map(String), {
      serialization: 'advanced',
    });

    async function calmSync(): Promise<number> {
      const runs: number[] = [];
      while (runs.length < RUNS) runs.push(median(await syncsDuring(bystander, () => sleep(CALM))));
      return median(runs);
    }

    const viewers = tokens.slice(-VIEWERS).map((own) => new Viewer(server.url, BOARD, own));
    const baseline = await calmSync();
    for (const group of inBatches(viewers, 50)) await Promise.all(group.map((one) => one.open()));
    const value = await calmSync();
    printRatio(`a sync beside ${rounded(VIEWERS)} open boards, against none`, {
      value,
      baseline,
      most: 2,
    });

    const bursts: Burst[] = [];
    for (const scorers of inBatches(tokens, SCORES).slice(0, RUNS)) {
      const pace = 900 - 60 * bursts.length;
      bursts.push(await burst(server, viewers, scorers, pace, bystander));
    }
    for (const viewer of viewers) viewer.close();
    bystander.disconnect();

    const of = (figure: (burst: Burst) => number): number => median(bursts.map(figure));
    const typical = of(({ syncs }) => median(syncs));
    const slow = of(({ syncs }) => percentile(syncs, 99));
    printVerdict(
      `a sync while they follow a burst of ${SCORES} scores: ${(typical / baseline).toFixed(2)} × ` +
        `(${rounded(typical)} ms, and ${rounded(slow)} ms at p99; p99 at most ${STARVED} ms)`,
      slow <= STARVED,
    );
    const readsEach = of((burst) => burst.readsEach);
    printRatio("each board's reads in that burst, against one a score", {
      value: readsEach,
      baseline: SCORES,
      most: 0.2,
      unit: 'reads',
    });
    const lag = of((burst) => burst.lag);
    printVerdict(
      `every board showed every score within ${rounded(lag)} ms (at most ${rounded(MOST_LAG)} ms)`,
      lag <= MOST_LAG,
    );
  });
}
