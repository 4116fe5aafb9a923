// Three devices share two accounts and two pupils, and one request in each step meets a fault. The
// seed fixes the games and the faults. How the processes interleave is left to the machine.
import { stream, type Random } from '../../lib/engine/random';
import { fetchGames, listIds } from '../../lib/protocol/sync';
import { CallFailure } from '../../lib/sync/engine/api';
import type { ServerProcess } from '../server-process';
import { auditDevice, auditServer, type Audit } from './audit';
import { ClassAudit } from './class-audit';
import { Corrections, type Tally } from './corrections';
import { FAULTS, type FaultName } from './faults';
import { History } from './history';
import { Host } from './host';
import { planOf, type Size } from './plan';
import { PLAYERS } from './players';
import { Tablet } from './tablet';
import { Teacher } from './teacher';

/** Who plays on each device at first, and who else has a profile there to move a game to. */
const REGULARS = [['Cleo'], ['Ada', 'Cleo'], ['Dara', 'Ada', 'Ben']];
/** The teacher is at work during each of these. */
const OUTAGES: FaultName[] = ['server killed', 'PocketBase killed', 'old backup restored'];
const GUEST_GAMES = 5;
/** How many requests get through before the one that meets the fault. The first is an upload. */
const SPARED = [0, 0, 0, 0, 1, 1, 2, 3];
/** Devices repair only after a restore, so for some steps a fault waits for a repair to strike. */
const AFTER_RESTORE = { steps: 8, spared: 8 };
const REPAIR = [listIds.path, fetchGames.path];

export interface Report {
  games: number;
  /** Those that are not deleted at the end. */
  kept: number;
  corrections: Tally;
  /** Each fault that struck, with the path of the request that it struck. */
  strikes: { fault: FaultName; path: string }[];
  audits: Audit[];
  inClass: Pick<ClassAudit, 'findings' | 'reports'>;
}

async function deliver(url: string, init: RequestInit): Promise<Response> {
  const reply = await fetch(url, { ...init, signal: null });
  return new Response(await reply.arrayBuffer(), { status: reply.status });
}

/** A failed call is what a fault should cause. Any other failure is a bug. */
async function sync({ device }: Tablet): Promise<void> {
  for (const failure of await device.syncer.sync()) {
    if (!(failure instanceof CallFailure)) throw failure;
  }
}

/** Syncs until a request has met the fault, and gives that request's path. */
async function strike(
  fault: FaultName,
  host: Host,
  tablet: Tablet,
  random: Random,
  spared: number,
): Promise<string> {
  let struck: { path: string; reply: Promise<Response> } | undefined;
  tablet.device.fetch = (url, init) => {
    const path = new URL(url).pathname;
    const isDue = spared-- === 0 || (REPAIR.includes(path) && random.chance(70));
    if (struck || !isDue) return fetch(url, init);
    const scene = { host, tablet, random, signal: init.signal, deliver: () => deliver(url, init) };
    struck = { path, reply: FAULTS[fault](scene) };
    return struck.reply;
  };
  while (!struck) {
    await tablet.attend();
    await sync(tablet);
  }
  // The device takes any error for a lost connection, which would hide a fault that misfired.
  await struck.reply.catch((error: Error) => {
    if (error.name !== 'AbortError' && !/fetch/.test(error.message)) throw error;
  });
  return struck.path;
}

/** With the faults over, one sync each must send everything, and a second must fetch it. */
async function settle(tablets: Tablet[]): Promise<void> {
  for (const tablet of tablets) {
    await tablet.deliverStrays();
    for (const player of PLAYERS) await tablet.switchTo(player);
  }
  for (const { device } of [...tablets, ...tablets]) {
    const [failure] = await device.syncer.sync();
    if (failure) throw failure;
  }
}

export async function simulate(server: ServerProcess, size: Size): Promise<Report> {
  const teacher = await Teacher.setUp(server);
  const host = new Host(server, teacher);
  const [history, plan] = [new History(size.seed, size.games), planOf(size)];
  const inClass = new ClassAudit(server, teacher, history);
  const tablets = REGULARS.map(([player]) => new Tablet(host, history, player));
  const strikes: Report['strikes'] = [];
  const corrections = new Corrections(history);
  for (const [index, tablet] of tablets.entries()) {
    await tablet.play(GUEST_GAMES);
    await corrections.make([tablet], stream(size.seed, 'guest', index));
  }
  for (const [index, tablet] of tablets.entries()) {
    if (REGULARS[index].length > 1) for (const name of REGULARS[index]) await tablet.switchTo(name);
  }
  await teacher.setWork(stream(size.seed, 'work'));

  for (const [index, step] of plan.entries()) {
    const random = stream(size.seed, 'step', index);
    const [victim, ...others] = random.shuffle(tablets);
    if (random.chance(30)) await victim.passOn(random);
    await victim.play(1);
    const due = Math.ceil((size.games * (index + 1)) / plan.length);
    while (history.games.length < due) await random.pick(tablets).play(1);
    await corrections.make(tablets, random);
    if (step === 'backup') {
      await host.backUp();
      continue;
    }
    const isRepairing = strikes
      .slice(-AFTER_RESTORE.steps)
      .some(({ fault }) => fault === 'old backup restored');
    const spared = isRepairing ? AFTER_RESTORE.spared : random.pick(SPARED);
    // The rest are offline, and build up a backlog.
    const online = others.filter(() => !isRepairing && random.chance(40));
    for (const tablet of online) await tablet.attend();
    const strays = random.chance(25) ? victim.deliverStrays() : null;
    const isVisit = OUTAGES.includes(step) || index % Math.ceil(plan.length / size.visits) === 0;
    // Nobody could say whether work that is set during a restore should outlast it.
    const setsWork = isVisit && step !== 'old backup restored';
    const [path] = await Promise.all([
      strike(step, host, victim, random, spared),
      strays,
      setsWork && teacher.setWork(stream(size.seed, 'work', index)),
      isVisit && teacher.readReport(),
      ...online.map(sync),
    ]);
    strikes.push({ fault: step, path });
    if (isVisit) await inClass.checkReport(`after step ${index}, ${step}`);
  }

  await settle(tablets);
  const audits = [await auditServer(server, history.games)];
  for (const [index, { device }] of tablets.entries()) {
    audits.push(await auditDevice(`device ${index + 1}`, device.db, history.games));
    await inClass.checkDevice(`device ${index + 1}`, device.db);
  }
  await inClass.checkReport('at the end');
  const kept = history.games.filter(({ player }) => player !== null).length;
  const games = history.games.length;
  return { games, kept, corrections: corrections.tally, strikes, audits, inClass };
}
