<script lang="ts">
  import Figure from './Figure.svelte';

  let { figures }: { figures: { value: string | number; label: string }[] } = $props();
</script>

<div class="row">
  {#each figures as { value, label } (label)}<Figure {value} {label} />{/each}
</div>

<style>
  div {
    --figure-size: 1.25rem;
    flex-wrap: wrap;
    text-align: center;
  }
</style>
