<script lang="ts">
  import type { Ms } from '../../engine/record';
  import { formatNumber } from '../../locales/text';
  import { playEffect } from '../../ui/sound';

  let { now }: { now: Ms } = $props();
  const count = $derived(Math.max(1, Math.ceil(-now / 1000)));

  $effect(() => {
    if (count) playEffect('tick');
  });
</script>

<div role="status" data-testid="countdown">
  {#key count}<strong class="pop">{formatNumber(count)}</strong>{/key}
</div>

<style>
  div {
    position: absolute;
    inset: 0;
    z-index: 5;
    display: grid;
    place-items: center;
    pointer-events: none;
  }
  strong {
    display: grid;
    place-items: center;
    width: 1.6em;
    height: 1.6em;
    border: 4px solid var(--accent);
    border-radius: 50%;
    background: var(--background);
    box-shadow: 0 0 3rem 1rem var(--background);
    color: var(--accent);
    font-size: 5rem;
  }
</style>
