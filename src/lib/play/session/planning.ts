import { localDay, type GameRecord } from '../../engine/record';
import { replay } from '../../engine/replay';
import { hasVersion, rulesOf, type Game } from '../../games/game';
import { today } from '../../locales/format';
import type { Learner } from '../../stats/learn/learner';
import type { UnfinishedGame } from '../../storage/unfinished';
import type { HostDependencies } from './dependencies';

function recordIfStale(game: Game, { log }: UnfinishedGame): GameRecord | undefined {
  const isOwn = log.game === game.info.id && log.origin === 'fresh' && hasVersion(game, log);
  if (!isOwn || localDay(log) === today()) return undefined;
  return replay(rulesOf(game, log), log)?.record(log);
}

/** What the current player knows. Planned games that were left on another day end first, and count. */
export function learnerFor(
  game: Game,
  { player: { id }, storage }: Pick<HostDependencies, 'player' | 'storage'>,
): Promise<Learner | null> {
  return storage.attempt(async ({ listUnfinished, saveGame, abandon, loadLearner }) => {
    for (const unfinished of await listUnfinished(id)) {
      const record = recordIfStale(game, unfinished);
      if (record) await (record.inputs.length > 0 ? saveGame(id, record) : abandon(id, record));
    }
    return loadLearner(id);
  });
}
