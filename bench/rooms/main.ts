// Live rooms beside a bare Socket.IO server.
// For a quick look: ROOMS=5 ANSWERS=3 RUNS=1 npm run bench:rooms
import { setTimeout as sleep } from 'node:timers/promises';
import {
  median,
  percentile,
  printNote,
  printRatio,
  printVerdict,
  rounded,
} from '../support/figures';
import { ANSWERS, Crowd, ROOM_SIZE } from './crowd';
import { startHost } from './host';

/** Fewer than elsewhere, since one run is a whole race with 30,000 answers. */
const RUNS = Number(process.env.RUNS ?? 3);
const rooms = Number(process.env.ROOMS ?? 34);
const players = rooms * ROOM_SIZE;

interface Run {
  p50: number;
  p99: number;
  scoreP99: number;
  workEach: number;
  kbEach: number;
  lost: number;
  unheard: number;
  roomsAtEnd: number;
  roomsLeft: number;
}

async function measure(kind: 'real' | 'bare'): Promise<Run> {
  const [host, crowd] = [await startHost(kind), new Crowd()];
  try {
    const idle = await host.ask('memory');
    await crowd.gather(host.url, rooms);
    await crowd.start();
    const workBefore = await host.ask('work');
    const { answers, scores } = await crowd.race();
    const workEach = ((await host.ask('work')) - workBefore) / answers.length / 1000;
    const kbEach = ((await host.ask('memory')) - idle) / players / 1000;
    const losses = await crowd.finish();
    const roomsAtEnd = await host.ask('rooms');
    // A room that the app made waits for a rematch until its players have gone.
    crowd.leave();
    while ((await host.ask('players')) > 0) await sleep(50);
    await host.ask('skipMinute');
    const roomsLeft = await host.ask('rooms');
    const [p50, p99, scoreP99] = [median(answers), percentile(answers, 99), percentile(scores, 99)];
    return { p50, p99, scoreP99, workEach, kbEach, ...losses, roomsAtEnd, roomsLeft };
  } finally {
    crowd.leave();
    await host.stop();
  }
}

const [real, bare]: Run[][] = [[], []];
for (let run = 0; run < RUNS; run++) {
  bare.push(await measure('bare'));
  real.push(await measure('real'));
}

const middle = (side: Run[], figure: keyof Run): number => median(side.map((run) => run[figure]));
const sum = (figure: keyof Run): number => real.reduce((total, run) => total + run[figure], 0);
const both = (figure: keyof Run): string =>
  `${rounded(middle(real, figure))} ms against ${rounded(middle(bare, figure))} ms`;
const mostP99 = Math.max(1.5 * middle(bare, 'p99'), middle(bare, 'p99') + 5);

printNote(
  `${players} players in ${rooms} rooms, ${ANSWERS} answers each, beside bare Socket.IO; medians of ${RUNS}`,
);
printNote(`answer to next problem, median: ${both('p50')}`);
printNote(`answer until a rival hears the score, p99: ${both('scoreP99')}`);
printNote(`the server's processor time for each answer: ${both('workEach')}`);
printVerdict(
  `answer to next problem, p99: ${both('p99')} (at most ${rounded(mostP99)} ms)`,
  middle(real, 'p99') <= mostP99,
);
printRatio('memory for each player', {
  value: middle(real, 'kbEach'),
  baseline: middle(bare, 'kbEach'),
  most: 2,
  unit: 'kB',
});
printVerdict(`answers lost, in all runs: ${sum('lost')}`, sum('lost') === 0);
printVerdict(`scores not heard, in all runs: ${sum('unheard')}`, sum('unheard') === 0);
printVerdict(
  `rooms left in memory 61 s after their players left, in all runs: ${sum('roomsLeft')} of ${sum('roomsAtEnd')}`,
  sum('roomsLeft') === 0 && sum('roomsAtEnd') === rooms * RUNS,
);
