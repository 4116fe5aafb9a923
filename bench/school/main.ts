// A school behind one address, beside clients that misbehave and then alone.
// Arguments: the number of pupils, and a run's length in seconds.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { range } from '../../src/lib/engine/random';
import { storeRows } from '../../src/server/sync/store';
import { superuserOf } from '../../src/testing/server-env';
import { startServerProcess, type ServerProcess } from '../../src/testing/server-process';
import {
  median,
  percentile,
  printNote,
  printRatio,
  printVerdict,
  rounded,
} from '../support/figures';
import { inBatches, minuteGames, rowOf } from '../support/games';
import { Experience, Pupil } from './pupil';

const [PUPILS = 1000, SECONDS = 600] = process.argv.slice(2).map(Number);
const CLASS_SIZE = 1000 / 30;
const THIRD = (SECONDS * 1000) / 3;
/** In this time a pupil plays and syncs one game, reads a leaderboard, and races once. */
const CYCLE = 150_000;
const RACE_TAKES = 70_000;
const LARGE_ACCOUNT = 50_000;

interface Run extends Pick<Experience, 'waits' | 'refusals'> {
  acknowledged: number;
  lost: number;
  /** In megabytes, for the middle third and the last. */
  memory: { resident: number; heap: number }[];
  misbehaviour: Record<string, [taken: number, refused: number]>;
}

/** Gives its token. Both runs have it, so that both have a database of the same size. */
async function plantLargeAccount(server: ServerProcess): Promise<string> {
  const { account, token } = await server.signUp('Veteran');
  const pb = await superuserOf(server.dataDir);
  const samples = minuteGames(100);
  for (const batch of inBatches(range(1, LARGE_ACCOUNT), 1000)) {
    const rows = batch.map((n) =>
      rowOf(account.id, { ...samples[n % 100], id: `old${n}`, seed: `old${n}` }),
    );
    await storeRows({ use: (work) => work(pb) }, rows);
  }
  return token;
}

/** Everyone signs up within the first third, logs in once more later, and plays to the end. */
async function attend(pupils: Pupil[]): Promise<void> {
  const endsAt = performance.now() + 3 * THIRD;
  const arrivals = pupils.map(async (pupil, place) => {
    await sleep((THIRD * place) / pupils.length);
    await pupil.enter('sign-up');
  });
  const alone = pupils.map(async (pupil, place) => {
    await arrivals[place];
    const logsInAt = endsAt - 2 * THIRD * (1 - place / pupils.length);
    const login = sleep(Math.max(0, logsInAt - performance.now())).then(() =>
      pupil.enter('log-in'),
    );
    for (let at = performance.now() + CYCLE / 2; at < endsAt; at += CYCLE) {
      await sleep(Math.max(0, at - performance.now()));
      await pupil.syncAndRead();
    }
    await login;
  });
  const together = range(0, Math.ceil(pupils.length / CLASS_SIZE) - 1).map(async (room) => {
    const [from, to] = [room, room + 1].map((edge) => Math.round(edge * CLASS_SIZE));
    const members = pupils.slice(from, to);
    await Promise.all(arrivals.slice(from, to));
    for (let at = performance.now(); at + RACE_TAKES < endsAt; at += CYCLE) {
      await sleep(Math.max(0, at - performance.now()));
      const roomId = await members[0].createRoom();
      if (!roomId) return;
      await Promise.all(
        members.map((pupil, seat) => sleep(seat * 100).then(() => pupil.join(roomId))),
      );
      await Promise.all(members.map((pupil, seat) => pupil.race(roomId, seat === 0)));
    }
  });
  await Promise.all([...alone, ...together]);
}

function memoryOf(output: string, startedAt: number): Run['memory'] {
  const samples = [...output.matchAll(/^memory (\d+) (\d+) (\d+)$/gm)].map((line) =>
    line.map(Number),
  );
  return [1, 2].map((third) => {
    const within = samples.filter(([, at]) => Math.floor((at - startedAt) / THIRD) === third);
    const [resident, heap] = [2, 3].map((column) => median(within.map((row) => row[column])) / 1e6);
    return { resident, heap };
  });
}

async function runSchool(hasMisbehaviour: boolean): Promise<Run> {
  const probe = new URL('memory.js', import.meta.url);
  const env = { NODE_OPTIONS: `--max-old-space-size=256 --import=${probe}` };
  const server = await startServerProcess({ built: true, env });
  try {
    await server.whenUp();
    const token = await plantLargeAccount(server);
    const others = hasMisbehaviour
      ? fork(new URL('misbehaving.ts', import.meta.url), [server.url, token, String(3 * THIRD)])
      : undefined;
    const experience = new Experience();
    const pupils = range(1, PUPILS).map((n) => new Pupil(server.url, `Pupil ${n}`, experience));
    const startedAt = Date.now();
    await attend(pupils);

    if (others && !others.connected) throw new Error('The misbehaving clients stopped early.');
    others?.send('report');
    const [misbehaviour] = others ? await once(others, 'message') : [{}];
    let lost = 0;
    for (const pupil of pupils) lost += await pupil.countLost();
    const acknowledged = pupils.reduce((sum, pupil) => sum + pupil.acknowledged.length, 0);
    const memory = memoryOf(server.output(), startedAt);
    return { ...experience, acknowledged, lost, memory, misbehaviour };
  } catch (cause) {
    const said = server.output().replaceAll(/^memory .*\n/gm, '');
    throw new Error(`The run broke off. The server's output ends with:\n${said.slice(-2000)}`, {
      cause,
    });
  } finally {
    await server.stop();
  }
}

function report(name: string, { refusals, acknowledged, lost, memory: [middle, last] }: Run): void {
  printVerdict(`${name}: ${refusals.length} refusals of ${PUPILS} pupils`, refusals.length === 0);
  for (const refusal of [...new Set(refusals)].slice(0, 5)) printNote(refusal);
  printVerdict(`${name}: ${lost} of ${acknowledged} acknowledged games lost`, lost === 0);
  printRatio(`${name}: resident memory, last third against the middle one`, {
    value: last.resident,
    baseline: middle.resident,
    most: 1.1,
    unit: 'MB',
  });
  printNote(`heap ${rounded(last.heap)} MB against ${rounded(middle.heap)} MB`);
}

const troubled = await runSchool(true);
report('beside misbehaving clients', troubled);
for (const [kind, [taken, refused]] of Object.entries(troubled.misbehaviour)) {
  printNote(`${kind}: ${taken} taken, ${refused} refused`);
}
const quiet = await runSchool(false);
report('alone', quiet);

const [value, baseline] = [troubled, quiet].map(({ waits }) =>
  percentile(Object.values(waits).flat(), 99),
);
printRatio('p99 of all that pupils wait for', { value, baseline, most: 2 });
for (const [kind, waits] of Object.entries(troubled.waits)) {
  const [p99, alone] = [waits, quiet.waits[kind]].map((all) => rounded(percentile(all, 99)));
  printNote(`${kind}: p99 ${p99} ms against ${alone} ms, of ${waits.length}`);
}
