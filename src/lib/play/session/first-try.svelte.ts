import type { GameRecord } from '../../engine/record';
import { watch, type Watched } from '../../storage/watch.svelte';

/**
 * The game that counts for a player on a deal's leaderboard, or null if there is no game or no leaderboard.
 * One that was removed stays spent.
 */
export function watchFirstTry(
  profileId: () => string,
  dealBoard: () => string | null,
): Watched<GameRecord | 'removed' | null> {
  const board = $derived(dealBoard());
  return watch(
    () => [profileId(), board],
    async ({ firstTry, loadRecord }, [owner, id]) => {
      const row = id === null ? undefined : await firstTry(owner, id);
      if (row === 'removed') return row;
      return (row && (await loadRecord(owner, row.id))) ?? null;
    },
  );
}
