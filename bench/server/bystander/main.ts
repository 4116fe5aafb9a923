// Players who sync with nothing new at a steady pace, even while earlier syncs still wait.
// They take turns, since a busy server slows one login that syncs this often.
// This is a process of its own, so that it times the server and not the crowd's program.
import { pull } from '../../../src/lib/protocol/sync';
import { clientOf } from '../../../src/testing/server-client';
import { timed } from '../../support/figures';

const [url, betweenSyncs, cursor, ...tokens] = process.argv.slice(2);
const { call } = clientOf(url);
const syncs: Promise<number>[] = [];
let turn = 0;
let timer: NodeJS.Timeout | undefined;

function sync(): void {
  const token = tokens[turn++ % tokens.length];
  syncs.push(timed(() => call(pull, { cursor: Number(cursor) }, token)).catch(() => Infinity));
}

process.on('message', async (order: 'start' | 'stop') => {
  clearInterval(timer);
  if (order === 'start') timer = setInterval(sync, Number(betweenSyncs));
  process.send?.(await Promise.all(syncs.splice(0)));
});
process.on('disconnect', () => process.exit());
