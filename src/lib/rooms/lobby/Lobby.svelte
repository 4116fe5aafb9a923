<script lang="ts">
  import { base } from '$app/paths';
  import { onMount, type Snippet } from 'svelte';
  import school from 'virtual:picture/school';
  import { newestLiveGames } from '../../games/live-games';
  import RaceTotals from '../../leaderboards/RaceTotals.svelte';
  import { t } from '../../locales/text';
  import { player } from '../../profiles/player.svelte';
  import { server } from '../../sync/server.svelte';
  import Page from '../../ui/Page.svelte';
  import RowLink from '../../ui/RowLink.svelte';
  import CodeForm from './CodeForm.svelte';
  import Columns from '../Columns.svelte';
  import GameLink from './GameLink.svelte';
  import NewRoom from './NewRoom.svelte';
  import OpenRooms from './OpenRooms.svelte';
  import PastResults from '../results/PastResults.svelte';
  import { unreachableText } from '../wording';

  const CHECK_EVERY = 5000;

  /** The page's sections on playing by link, which needs no room. */
  let { rivals, challenges }: { rivals: Snippet; challenges: Snippet } = $props();

  const isUnreachable = $derived(server.state === 'none' || server.state === 'offline');

  onMount(() => void server.check());

  // `online` does not fire when it was the server that was away.
  $effect(() => {
    if (server.state !== 'offline') return;
    const timer = setInterval(() => document.hidden || server.check(), CHECK_EVERY);
    return () => clearInterval(timer);
  });
</script>

<svelte:window ononline={() => server.check()} onoffline={() => server.check()} />

{#snippet withoutRooms()}
  <section class="panel" aria-labelledby="one-device">
    <h2 id="one-device" class="caption">{t('Two players, one device')}</h2>
    {#each newestLiveGames() as { rules, onOneDevice } (rules.id)}
      {#if onOneDevice}
        <GameLink game={rules.id} path="/{rules.id}?{onOneDevice}" note={t('Against a friend')} />
      {/if}
    {/each}
  </section>
  {@render challenges()}
{/snippet}

<Page title={t('Play together')} wide>
  <div>
    <Columns>
      {#snippet first()}
        {@render rivals()}
        {#if server.state !== 'none' && !player.profile.alias}
          <div class="panel groups">
            <RowLink href="{base}/groups" picture={school} title={t('Families and classes')}>
              {t('For parents and teachers.')}
            </RowLink>
          </div>
        {/if}
        {#if isUnreachable}
          {@render withoutRooms()}
        {:else}
          <CodeForm />
          <NewRoom />
        {/if}
      {/snippet}
      {#snippet second()}
        <PastResults />
        {#if !isUnreachable}<OpenRooms />{@render withoutRooms()}{/if}
        <section class="panel">
          <h2 class="caption">{t('Play alone')}</h2>
          {#each newestLiveGames() as { rules, againstComputer } (rules.id)}
            {#if againstComputer}
              <GameLink
                game={rules.id}
                path="/{rules.id}?{againstComputer}"
                note={t('Against the computer')}
              />
            {/if}
          {/each}
          <a class="link" href="{base}/">{t('All solo games')}</a>
        </section>
        {#if isUnreachable}<p class="panel quiet" role="status">
            {unreachableText(server.state)}
          </p>{/if}
        {#if server.state !== 'none'}<RaceTotals />{/if}
      {/snippet}
    </Columns>
  </div>
</Page>

<style>
  .groups {
    padding-block: 0.25rem;
  }
  @media (min-width: 60rem) and (min-height: 40rem) {
    div {
      font-size: clamp(1rem, 1.3vw, 1.5rem);
    }
    div :global(section.panel) {
      padding: 1em 1.25em 1.25em;
    }
    div :global(.caption) {
      font-size: 0.8125em;
    }
  }
</style>
