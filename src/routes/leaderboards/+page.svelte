<script lang="ts">
  import { afterNavigate, goto } from '$app/navigation';
  import { t } from '$lib/locales/text';
  import PlayThisGame from '$lib/play/sharing/PlayThisGame.svelte';
  import { readLocal, writeLocal } from '$lib/storage/local';
  import LeaderboardPicker, {
    firstLeaderboard,
    groupOf,
    RACES,
  } from '$lib/leaderboards/LeaderboardPicker.svelte';
  import Leaderboard from '$lib/leaderboards/Leaderboard.svelte';
  import RaceTotals from '$lib/leaderboards/RaceTotals.svelte';
  import Page from '$lib/ui/Page.svelte';

  /** Unknown until the address has been read, which a prerendered page cannot do. */
  let leaderboard: string | undefined = $state();

  afterNavigate(() => {
    const candidates = [
      new URLSearchParams(location.search).get('board'),
      readLocal<string>('board'),
    ];
    leaderboard = candidates.find((candidate) => groupOf(candidate)) ?? firstLeaderboard();
  });

  function choose(chosen: string): void {
    leaderboard = chosen;
    writeLocal('board', chosen);
    const query = encodeURIComponent(chosen).replace('%2F', '/');
    void goto(`?board=${query}`, { replaceState: true, keepFocus: true, noScroll: true });
  }
</script>

<Page title={t('Leaderboards')} wide>
  <div class="stack" style="--accent: {groupOf(leaderboard ?? firstLeaderboard())?.colour}">
    <LeaderboardPicker bind:leaderboard={() => leaderboard ?? firstLeaderboard(), choose} />
    {#if leaderboard === RACES}
      <RaceTotals />
    {:else if leaderboard}
      <Leaderboard id={leaderboard}>
        {#snippet action({ deal })}<PlayThisGame {deal} />{/snippet}
      </Leaderboard>
    {/if}
  </div>
</Page>

<style>
  @media (min-width: 38rem) {
    div {
      grid-template-columns: min(46%, 20rem) minmax(0, 1fr);
      align-items: start;
      gap: 1rem;
    }
  }
</style>
