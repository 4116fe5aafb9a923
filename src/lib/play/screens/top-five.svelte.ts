import type { Settings } from '../../engine/record';
import type { Rules } from '../../engine/rules';
import { topFiveId } from '../../engine/standing';
import type { GameRow } from '../../storage/database';
import { player } from '../../profiles/player.svelte';
import { watch, type Watched } from '../../storage/watch.svelte';

export function watchTopFive(
  rules: Rules,
  settings: () => Settings | null,
  owner = (): string => player.id,
): Watched<GameRow[]> {
  const list = $derived.by(() => {
    const chosen = settings();
    return chosen ? topFiveId(rules, { settings: chosen }) : '';
  });
  return watch(
    () => [owner(), list],
    ({ topFive }, [profileId, id]) => topFive(profileId, id),
  );
}
