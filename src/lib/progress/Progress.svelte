<script lang="ts">
  import { pushState } from '$app/navigation';
  import { page } from '$app/state';
  import { errors } from '../errors/errors.svelte';
  import { t } from '../locales/text';
  import { player } from '../profiles/player.svelte';
  import PlayerHeading from '../profiles/PlayerHeading.svelte';
  import Opening from '../ui/Opening.svelte';
  import Page from '../ui/Page.svelte';
  import { watchHistory } from './history/history.svelte';
  import OpenedGame from './history/OpenedGame.svelte';
  import Overview from './Overview.svelte';

  const games = watchHistory();
  // An opened game and its replay are history entries, so that Back closes them.
  const { opened, watching = false } = $derived(page.state);
</script>

<div hidden={watching}>
  <Page title={t('Progress')} wide>
    {#snippet header()}<PlayerHeading title={t('Progress')} />{/snippet}
    {#if games.historyCache}
      {#key player.id}
        <Overview historyCache={games.historyCache} open={(id) => pushState('', { opened: id })} />
      {/key}
    {:else if errors.cannotSave}
      <p class="quiet">
        {t('This browser is not letting Pocketwits keep games, so there is no history to show.')}
      </p>
    {:else if games.hasFailed}
      <p class="quiet">
        {t('Your games cannot be opened just now. Reload the page, and try again.')}
      </p>
    {:else}
      <Opening text={t('Opening your games…')} />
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
