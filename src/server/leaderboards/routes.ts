import { setImmediate as nextTurn } from 'node:timers/promises';
import type PocketBase from 'pocketbase';
import {
  MIN_PLAYERS_FOR_DISTRIBUTION,
  readLeaderboard,
  readDistribution,
  type Distribution,
  type Leaderboard,
} from '../../lib/protocol/leaderboards';
import { claimedPlayer } from '../accounts/sessions';
import { FairQueue } from '../fair-queue';
import { nothingHere, type Api } from '../http/api';
import { answersSharing, type AnswerWith } from '../http/shared-answers';
import { literal } from '../pocketbase/queries';
import type { Services } from '../services';
import { CheckedTokens } from './checked-tokens';
import { readBoard, type Board } from './read-board';
import { sharedReads } from './shared-reads';

/** Starts the name of the rows of `bests` that feed a distribution. */
const SETTING = 'setting:';
/** For one address. A score makes a whole school read again, and those who wait share one read. */
const READERS_AT_ONCE = 400;
/** Of different leaderboards, for one address and in all. They must not crowd out a sync. */
const READS_AT_ONCE = { forOne: 2, inAll: 8 };
/** Of the event loop, so that live rooms and syncs do not wait for a whole crowd's answers. */
const ANSWERS_A_TURN = 10;

interface Reader {
  address: string;
  player: string | undefined;
}

interface SharedRead {
  entries: Board['entries'];
  answerWith: AnswerWith<Omit<Leaderboard, 'own'>>;
  /** Each reader's part of the time that the read took. */
  workEach: number;
}

async function readCounts(pb: PocketBase, setting: string): Promise<Distribution> {
  const counts = await pb
    .collection<{ measure: string; bucket: number; players: number }>('counts')
    .getFullList({ filter: `board = ${literal(SETTING + setting)}`, sort: 'measure,bucket' });
  const players = counts.find(({ measure }) => measure === '')?.players ?? 0;
  const measures: Distribution['measures'] = {};
  for (const count of players < MIN_PLAYERS_FOR_DISTRIBUTION ? [] : counts) {
    if (count.measure) (measures[count.measure] ??= []).push([count.bucket, count.players]);
  }
  return { setting, players, measures };
}

export function registerLeaderboards(api: Api, { database }: Services): void {
  const reads = new FairQueue(READS_AT_ONCE.forOne, READS_AT_ONCE.inAll);
  const tokens = new CheckedTokens(database);
  const distributionOf = sharedReads((setting) => database.use((pb) => readCounts(pb, setting)));
  const answers = new FairQueue(ANSWERS_A_TURN, ANSWERS_A_TURN);
  const turnToAnswer = (address: string): Promise<void> => answers.run(address, nextTurn);

  async function timedRead(id: string, readers: Reader[]): Promise<SharedRead> {
    const startedAt = performance.now();
    const players = readers.flatMap(({ player }) => player ?? []);
    const { entries, ...top } = await database.use((pb) => readBoard(pb, id, players));
    const workEach = (performance.now() - startedAt) / readers.length;
    return { entries, answerWith: answersSharing({ id, ...top }), workEach };
  }

  const boardOf = sharedReads(async (id, readers: Reader[]) => {
    const [{ address }] = readers;
    const board = await reads.run(address, () => timedRead(id, readers));
    // While the last read's answers go out, more readers gather for the next.
    await turnToAnswer(address);
    return board;
  });

  api.withTurns(READERS_AT_ONCE).handle(readLeaderboard, async (request) => {
    const { input, token, address, waive } = request;
    if (input.id.startsWith(SETTING)) throw nothingHere();
    const player = claimedPlayer(token);
    const askedAt = performance.now();
    const { entries, answerWith, workEach } = await boardOf(input.id, { address, player });
    await turnToAnswer(address);
    waive(performance.now() - askedAt - workEach);
    const entry = player === undefined ? undefined : entries.get(player);
    const isOwn = entry && (await tokens.isGood(token, entry.loginStamp, address));
    return answerWith({ own: isOwn ? entry.row : null });
  });

  api.handle(readDistribution, ({ input }) => distributionOf(input.setting));
}
