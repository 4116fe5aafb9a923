<script lang="ts">
  import { stateName } from './cells';
  import Mark from './Mark.svelte';

  const STATES = ['known', 'learning', 'new'] as const;
</script>

<ul aria-hidden="true">
  {#each STATES as state (state)}
    <li><span><Mark {state} /></span>{stateName(state)}</li>
  {/each}
</ul>

<style>
  ul {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.25em 1.25em;
    font-size: 0.875em;
  }
  li {
    display: flex;
    align-items: center;
    gap: 0.375em;
  }
  span {
    width: 1.25em;
    height: 1.25em;
  }
</style>
