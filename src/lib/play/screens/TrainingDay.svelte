<script lang="ts">
  import { onMount } from 'svelte';
  import type { DayProps, Game } from '../../games/game';
  import { today } from '../../locales/format';
  import { player } from '../../profiles/player.svelte';
  import { watch } from '../../storage/watch.svelte';
  import { onNewDay } from '../session/calendar';

  /** Gives a game's own account of the day the games that the current player began today. */
  let { game, place }: { game: Game; place: DayProps['place'] } = $props();

  /** More than anyone plays in a day. */
  const MOST_GAMES = 200;

  let date = $state(today());
  const profileId = $derived(player.id);
  const games = watch(
    () => [profileId, game.info.id, date],
    ({ gamesSince }, [owner, id, day]) =>
      gamesSince(owner, id, Date.parse(`${day}T00:00`), MOST_GAMES),
  );

  onMount(() => onNewDay(() => (date = today())));
</script>

<!-- The host reports a download that failed. -->
{#await game.lazy().catch(() => undefined) then screens}
  {#if screens?.Day && games.current}
    <screens.Day
      games={games.current}
      {place}
      preferences={player.preferences}
      setPreference={player.setPreference}
    />
  {/if}
{/await}
