<script lang="ts">
  import type { Ms } from '../../../engine/record';
  import type { Rival } from '../../game';
  import Landscape from '../../shared/ui/road/Landscape.svelte';
  import Track from '../../shared/ui/road/Track.svelte';

  const MOST_LANES = 4;

  let { you, rivals, left, length }: { you: Rival; rivals: Rival[]; left: Ms; length: Ms } =
    $props();

  // The scene changes once a second, not with every tick of the clock.
  const secondsLeft = $derived(Math.ceil(left / 1000));
  const rows = $derived(Math.min(MOST_LANES + 0.6, rivals.length + 1));
</script>

<div class="road" style="--rows: {rows}">
  <Landscape daylight={(1000 * secondsLeft) / length} />
  <Track {you} {rivals} {secondsLeft} lanes={MOST_LANES} />
</div>

<style>
  .road {
    --lane: min(max(74cqh, min(100cqh - 0.75rem, 7rem)) / var(--rows), 17cqw, 32cqh);
    /* The board is not always in the middle of the screen. */
    --bleed: calc(100vw - 100cqw);
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    height: 100%;
    font-size: max(0.8125rem, min(var(--lane) * 0.36, 4.2cqw));
  }
</style>
