// The rules run here and not in SQLite, so a migration only marks the games that they must judge.
import type PocketBase from 'pocketbase';
import { list, literal } from '../pocketbase/queries';
import type { Services } from '../services';
import type { Checker } from '../sync/checker';
import { assessedRow, type GamesTableRow } from '../sync/store';

const BATCH_GAMES = 100;
const BATCH_BYTES = 2_000_000;

type StoredGame = Omit<GamesTableRow, 'record'> & { id: string; record: unknown };

/** One player's, in the order of their arrival, which decides between attempts at one deal. */
async function nextBatch(pb: PocketBase): Promise<StoredGame[]> {
  const sizes = await list<{ player: string; seq: number; bytes: number }>(
    pb,
    'games_to_judge',
    BATCH_GAMES,
    { sort: 'player,seq' },
  );
  if (sizes.length === 0) return [];
  const [{ player, seq: firstSeq }] = sizes;
  let [bytes, lastSeq] = [0, firstSeq];
  for (const size of sizes) {
    if (size.player !== player || bytes >= BATCH_BYTES) break;
    bytes += size.bytes;
    lastSeq = size.seq;
  }
  const filter = `player = ${literal(player)} && seq >= ${firstSeq} && seq <= ${lastSeq}`;
  return list(pb, 'games', BATCH_GAMES, { filter: `${filter} && judged = false`, sort: 'seq' });
}

/** Judges a few games by today's rules, and tells whether there were any. */
export async function judgeSome(
  { database, policy }: Services,
  checker: Checker,
): Promise<boolean> {
  const games = await database.use(nextBatch);
  if (games.length === 0) return false;
  const decisions = await policy.read();
  const results = await checker.checkAll(
    games.map(({ record }) => record),
    true,
  );
  const verdicts = results.map((result, index) => {
    const stored = games[index];
    // A game that today's rules cannot read keeps its standing.
    const { ranked, board, setting, freshSeed, measures } =
      'record' in result ? assessedRow(stored.player, result.record, decisions) : stored;
    return { id: stored.id, ranked, board, setting, freshSeed, measures };
  });
  const body = { games: JSON.stringify(verdicts) };
  await database.use((pb) => pb.collection('verdicts').create(body, { fields: 'id' }));
  return true;
}
