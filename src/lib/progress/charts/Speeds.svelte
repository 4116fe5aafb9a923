<script lang="ts">
  import OperatorSpeeds from '../../games/shared/ui/OperatorSpeeds.svelte';
  import { plural } from '../../locales/text';
  import { player } from '../../profiles/player.svelte';
  import { watch } from '../../storage/watch.svelte';
  import type { Entry } from '../history/history-cache';

  const GAMES_COMPARED = 5;

  /** The speed for each operator in the latest of `entries`, beside that in the games before. */
  let { entries }: { entries: Entry[] } = $props();

  const games = watch(
    () => [player.id, entries.slice(-2 * GAMES_COMPARED).map(({ id }) => id)],
    ({ loadRecord }, [profileId, ids]) => Promise.all(ids.map((id) => loadRecord(profileId, id))),
  );
  const rounds = $derived((games.current ?? []).map((record) => record?.result.rounds ?? []));
  const count = $derived(Math.min(GAMES_COMPARED, Math.ceil(rounds.length / 2)));
  const latest = $derived(rounds.slice(-count).flat());
</script>

{#if latest.some(({ right }) => right)}
  <h3 class="caption">
    {plural(count, 'Time for each answer, last game', 'Time for each answer, last {count} games')}
  </h3>
  <OperatorSpeeds rounds={latest} before={rounds.slice(0, -count).flat()} />
{/if}
