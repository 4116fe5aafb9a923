<script lang="ts">
  import { plural } from '../../locales/text';
  import Meter from '../../ui/Meter.svelte';

  let { score, target }: { score: number; target: number } = $props();
</script>

<div translate="no">
  <strong>
    {plural(target, '{score} of {count} point', '{score} of {count} points', { score })}
  </strong>
  <Meter share={score / target} />
</div>

<style>
  div {
    z-index: 1;
    display: grid;
    gap: 0.125em;
    text-align: center;
  }
</style>
