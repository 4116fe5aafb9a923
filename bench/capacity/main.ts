// How many live players one process holds, over one whole race for each size.
// For a quick look: PLAYERS=60,300 ANSWERS=3 npx tsx bench/capacity/main.ts
import { ANSWER_EVERY, ANSWERS, Crowd, ROOM_SIZE } from '../rooms/crowd';
import { startHost } from '../rooms/host';
import { percentile, printNote, printVerdict, rounded } from '../support/figures';

const MOST_P99 = 100;
const TARGET_PLAYERS = 5000;
/** The whole crowd has one address, which may hold 10,000 connections. */
const STEPS = (process.env.PLAYERS ?? '2500,4000,5000,7500,9900').split(',').map(Number);

interface Step {
  players: number;
  p99: number;
  scoreP99: number;
  /** In shares of one core. */
  serverBusy: number;
  crowdBusy: number;
  megabytes: number;
  lost: number;
  unheard: number;
}

async function measure(rooms: number): Promise<Step> {
  const [host, crowd] = [await startHost('real'), new Crowd()];
  try {
    await crowd.gather(host.url, rooms);
    await crowd.start();
    const [workBefore, usage, startedAt] = [
      await host.ask('work'),
      process.cpuUsage(),
      performance.now(),
    ];
    const { answers, scores } = await crowd.race();
    const { user, system } = process.cpuUsage(usage);
    const microseconds = (performance.now() - startedAt) * 1000;
    return {
      players: rooms * ROOM_SIZE,
      crowdBusy: (user + system) / microseconds,
      serverBusy: ((await host.ask('work')) - workBefore) / microseconds,
      megabytes: (await host.ask('memory')) / 1e6,
      ...(await crowd.finish()),
      p99: percentile(answers, 99),
      scoreP99: percentile(scores, 99),
    };
  } finally {
    crowd.leave();
    await host.stop();
  }
}

const percent = (share: number): string => `${Math.round(share * 100)}%`;

function describe(step: Step): string {
  return (
    `${rounded(step.players)} players: p99 ${rounded(step.p99)} ms, ` +
    `a rival's score ${rounded(step.scoreP99)} ms, server ${percent(step.serverBusy)} busy, ` +
    `crowd ${percent(step.crowdBusy)} busy, heap ${rounded(step.megabytes)} MB, ` +
    `${step.unheard} scores not heard, ` +
    `${step.lost} answers not in a result within 10 s of all games ending at once`
  );
}

/** The crowd is one process too, and its own delays count in every wait. */
function whatGaveWay({ serverBusy, crowdBusy }: Step): string {
  if (Math.max(serverBusy, crowdBusy) < 0.7) return 'neither process filled a core';
  return serverBusy >= crowdBusy
    ? 'the server’s one core gave way first'
    : 'the crowd’s own process was the busier, so the server may hold more';
}

printNote(
  `Math Race in rooms of ${ROOM_SIZE}, each player giving ${ANSWERS} answers, one every ` +
    `${ANSWER_EVERY / 1000} s; from each answer to the next problem`,
);
let held = 0;
for (const players of STEPS) {
  const step = await measure(Math.ceil(players / ROOM_SIZE));
  printNote(describe(step));
  if (step.p99 >= MOST_P99 || step.lost + step.unheard > 0) {
    printNote(`at ${rounded(step.players)}, ${whatGaveWay(step)}`);
    break;
  }
  held = step.players;
}
printVerdict(
  `one process held ${rounded(held)} players with p99 under ${MOST_P99} ms and nothing lost ` +
    `(at least ${rounded(TARGET_PLAYERS)})`,
  held >= TARGET_PLAYERS,
);
