<script lang="ts">
  import { base } from '$app/paths';
  import { onMount, tick, untrack } from 'svelte';
  import type { GameSummary } from '../../engine/record';
  import { newestRules } from '../../games/game';
  import { t } from '../../locales/text';
  import { player } from '../../profiles/player.svelte';
  import PlayerSwitch from '../../profiles/PlayerSwitch.svelte';
  import { storage } from '../../storage/device-storage';
  import { afterPaint } from '../../ui/after-paint';
  import { absorbSecondTap } from '../../ui/input/double-tap';
  import Icon from '../../ui/Icon.svelte';
  import Picture from '../../ui/Picture.svelte';
  import { notDownloaded } from '../../ui/not-downloaded';
  import EndedElsewhere from './EndedElsewhere.svelte';
  import { asksToPlay } from '../../ui/input/enter';
  import type { Host } from '../session/host.svelte';
  import { watchTopFive } from './top-five.svelte';
  import TopFive from './TopFive.svelte';

  let { host }: { host: Host } = $props();

  const { game, setup, isEmbedded } = untrack(() => host);
  const topFive = watchTopFive(newestRules(game), () => setup.settings);
  const hasPlayed = $derived(Boolean(topFive.current?.length));
  let isMounted = $state(false);
  let showsHowTo = $state(false);
  let form: HTMLElement;

  onMount(() => void (isMounted = true));

  async function pastGames(): Promise<GameSummary[]> {
    const { id } = player;
    const games = await storage.attempt(({ recentGames }) =>
      recentGames(id, game.info.id, Infinity),
    );
    return games ?? [];
  }

  function play(): void {
    if (setup.settings) void host.play(setup.settings);
    else form.querySelector<HTMLElement>('[aria-invalid="true"]')?.focus();
  }
</script>

<svelte:window onkeydown={(event) => asksToPlay(event) && play()} />

<main class={['sky', { isShared: player.isShared }]}>
  <nav aria-label={t('Game')}>
    {#if !isEmbedded}<a class="round" href="{base}/" aria-label={t('All games')}>
        <Icon name="back" />
      </a>{/if}
    {#if !isEmbedded}<PlayerSwitch />{/if}
    <button class="link" onclick={() => (showsHowTo = true)}>{t('How to play')}</button>
  </nav>

  <header>
    <Picture src={game.info.picture} size="var(--picture)" />
    <h1 tabindex="-1" style="--letters: {game.info.title.length}">{game.info.title}</h1>
    <p class={['quiet', { known: hasPlayed }]}>{game.intro}</p>
  </header>

  <div class="stack">
    <EndedElsewhere {host} />
    {#if game.notice}<p class="panel">{game.notice}</p>{/if}
    {#if setup.linkWasInvalid}
      <p class="problem">{t('That link’s settings do not fit this game, so here are your own.')}</p>
    {/if}
    <fieldset
      bind:this={form}
      class="stack"
      disabled={!isMounted}
      onchange={() => tick().then(() => setup.remember())}
    >
      <legend class="unseen">{t('Settings')}</legend>
      {#if game.SettingsForm}<game.SettingsForm
          bind:draft={setup.draft}
          errors={setup.errors}
          {pastGames}
          preferences={player.preferences}
          setPreference={player.setPreference}
        />{/if}
    </fieldset>
    <div class="go stack">
      <button
        class="key primary"
        data-play
        data-testid="play"
        onclickcapture={absorbSecondTap}
        onclick={play}
      >
        {t('Play')}
      </button>
    </div>
    {#if setup.settings}<TopFive
        {game}
        settings={setup.settings}
        rows={topFive.current}
        hasLink={!isEmbedded}
      />{/if}
    {#if game.info.describeDay && !isEmbedded}
      <div class="day">
        {#if isMounted}
          {#await afterPaint().then(() => import('./lazy')) then { TrainingDay }}
            <TrainingDay {game} place="start" />
          {:catch}
            <!-- Running reports a download that failed. -->
          {/await}
        {/if}
      </div>
    {/if}
  </div>

  {#if showsHowTo}
    {#await Promise.all([import('./lazy'), game.lazy()]) then [{ HowToDialog }]}
      <HowToDialog
        {game}
        embeds={isEmbedded ? null : setup.settings}
        close={() => (showsHowTo = false)}
      />
    {:catch}
      <p class="problem" role="alert">
        {notDownloaded()}
      </p>
    {/await}
  {/if}
</main>

<style>
  main {
    --picture: 3.25rem;
    display: grid;
    grid-template: auto 1fr auto / minmax(0, 28rem);
    justify-content: center;
    gap: 0 3rem;
    min-height: 100dvh;
    padding: var(--edges);
  }
  nav {
    display: flex;
    grid-column: 1 / -1;
    gap: 0.375rem;
  }
  nav button {
    margin-inline-start: auto;
  }
  header {
    display: grid;
    place-content: center;
    justify-items: center;
    padding-bottom: 0.75rem;
    text-align: center;
  }
  h1 {
    /* A long title shrinks before it breaks. */
    font-size: clamp(2rem, min(13vw, 145vw / var(--letters)), 4.5rem);
    overflow-wrap: anywhere;
    letter-spacing: -0.02em;
  }
  header p {
    font-size: 0.9375rem;
    line-height: 1.25;
  }
  /* Keeps its room, so that nothing moves when the scores arrive. */
  .known {
    visibility: hidden;
  }
  .day {
    min-height: 2.75rem;
    margin-block: -0.375rem -0.75rem;
  }
  p.panel {
    text-align: center;
  }
  .go {
    margin-block: -0.375rem calc(-1 * var(--gap));
    padding-block: 0.375rem calc(var(--gap) + 0.25rem);
  }
  /* Under a long form, Play stays within a thumb's reach, and a focused field stays clear of it. */
  @media (min-height: 416px) {
    .go {
      position: sticky;
      bottom: env(safe-area-inset-bottom);
      background: linear-gradient(transparent, var(--background) 0.375rem);
    }
    fieldset :global(*) {
      scroll-margin-bottom: 6rem;
    }
  }
  @media (max-width: 30rem) and (max-height: 44rem) {
    main:not(.isShared) header {
      margin-top: -2.25rem;
      pointer-events: none;
    }
    /* Before the scripts, the early screen names the player there. */
    :global(#early-play:has(> bdi:not([hidden])) ~ *) main header {
      margin-top: 0;
    }
  }
  @media (min-width: 40rem) and (min-height: 44rem) {
    main {
      --picture: 7rem;
      --gap: 0.875rem;
      padding-bottom: 14dvh;
    }
    header p {
      font-size: 1.125rem;
    }
  }
  @media (min-width: 36rem) and (orientation: landscape) {
    main {
      grid-template: auto 1fr / minmax(0, min(26rem, 42vw)) minmax(0, min(26rem, 50vw));
      align-items: center;
      column-gap: 4vw;
    }
    h1 {
      font-size: min(5.6vw, 4rem);
    }
    header {
      position: sticky;
      top: 20dvh;
      align-self: start;
      min-height: 60dvh;
    }
  }
</style>
