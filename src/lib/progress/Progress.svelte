<script lang="ts">
  import { pushState } from '$app/navigation';
  import { page } from '$app/state';
  import { player } from '../storage/player.svelte';
  import Opening from '../ui/Opening.svelte';
  import Page from '../ui/Page.svelte';
  import { watchHistory } from './history.svelte';
  import OpenedGame from './OpenedGame.svelte';
  import Overview from './Overview.svelte';

  const games = watchHistory();
  // An opened game and its replay are history entries, so that Back closes them.
  const { opened, watching = false } = $derived(page.state);
</script>

<div hidden={watching}>
  <Page title="Progress" wide>
    {#if games.ledger}
      {#key player.id}
        <Overview
          ledger={games.ledger}
          facts={games.facts}
          open={(id) => pushState('', { opened: id })}
        />
      {/key}
    {:else if player.cannotSave}
      <p class="quiet">
        This browser is not letting Pocketwits keep games, so there is no history to show.
      </p>
    {:else}
      <Opening what="your games" />
    {/if}
  </Page>
</div>

{#if opened}
  {#key opened}
    <OpenedGame
      id={opened}
      isWatching={watching}
      watch={() => pushState('', { opened, watching: true })}
      close={() => history.back()}
    />
  {/key}
{/if}
