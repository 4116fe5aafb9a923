<script lang="ts">
  import type { GameLog } from '../../engine/record';
  import { boardId, dealBoardId } from '../../engine/standing';
  import { rulesOf, type Game } from '../../games/game';
  import Leaderboard from '../../leaderboards/Leaderboard.svelte';
  import { t } from '../../locales/text';

  let { game, log }: { game: Game; log: GameLog } = $props();

  const board = $derived((log.origin === 'fresh' ? boardId : dealBoardId)(rulesOf(game, log), log));
  // Asked in script, not in CSS, so that a phone does not follow a leaderboard that it cannot show.
  const measure = (): boolean =>
    matchMedia('(min-width: 62rem) and (min-aspect-ratio: 5/4)').matches;
  let hasRoom = $state(measure());
</script>

<svelte:window onresize={() => (hasRoom = measure())} />

{#if board && hasRoom}
  <aside aria-label={t('Leaderboard')}><Leaderboard id={board} compact /></aside>
{/if}

<style>
  aside {
    flex: none;
    width: 19rem;
    max-height: 100%;
    overflow-y: auto;
    touch-action: pan-y;
  }
</style>
