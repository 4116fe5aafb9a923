<script lang="ts">
  import PlayerSwitch from './PlayerSwitch.svelte';

  /** The heading of a page that is about one player. On a shared device it says which. */
  let { title }: { title: string } = $props();
</script>

<header>
  <h1>{title}</h1>
  <PlayerSwitch />
</header>

<style>
  header {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: 0 var(--gap);
  }
  h1 {
    padding-block: 0.375rem;
    font-size: 1.75rem;
    line-height: 2rem;
    overflow-wrap: anywhere;
  }
</style>
