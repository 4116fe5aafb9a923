import { untrack } from 'svelte';
import { watch } from '../../storage/watch.svelte';
import type { HostDependencies } from './dependencies';
import type { Host } from './host.svelte';

/**
 * Lets the stored logs decide what a start view or a paused game shows. A running game is not
 * watched, as it writes all the time. Call it while a component starts.
 */
export function watchUnfinished(host: Host, { player, storage }: HostDependencies): void {
  const idle = $derived.by(() => {
    const { screen } = host;
    const isPaused = screen.name === 'game' && screen.session.phase === 'paused';
    return isPaused || screen.name === 'start' ? screen : null;
  });

  const stored = watch(
    () => [player.id, idle],
    async (repositories, [profileId, screen]) => {
      if (!screen) return;
      const games = await repositories.listUnfinished(profileId);
      const isOwn = screen.name === 'game' && screen.autosave.profileId === profileId;
      const change = isOwn ? await screen.autosave.changeElsewhere(repositories, games) : undefined;
      return { profileId, screen, games, change };
    },
    storage,
  );

  $effect(() => {
    host.hasSearchFailed = stored.hasFailed;
    const answer = stored.current;
    untrack(() => {
      if (answer?.profileId !== player.id || answer.screen !== idle) return;
      if (answer.change) host.applyChange(answer.change);
      else host.offer(answer.games);
    });
  });
}
