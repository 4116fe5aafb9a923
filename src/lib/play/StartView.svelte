<script lang="ts">
  import { base } from '$app/paths';
  import { onMount, tick, untrack } from 'svelte';
  import { player } from '../storage/player.svelte';
  import Icon from '../ui/Icon.svelte';
  import { isOnControl, keyOf } from '../ui/keys';
  import Picture from '../ui/Picture.svelte';
  import type { Host } from './host.svelte';
  import type { Later } from './later';
  import { watchTopFive } from './top-five.svelte';
  import TopFive from './TopFive.svelte';

  interface Props {
    host: Host;
    later: Later | undefined;
    isEmbedded: boolean;
  }
  let { host, later, isEmbedded }: Props = $props();

  const { game, setup } = untrack(() => host);
  const topFive = watchTopFive(game.rules, () => setup.settings);
  const hasPlayed = $derived(Boolean(topFive.current?.length));
  let works = $state(false);
  let showsHowTo = $state(false);
  let form: HTMLElement;

  onMount(() => void (works = true));

  function play(): void {
    if (setup.settings) void host.play(setup.settings);
    else form.querySelector<HTMLElement>('[aria-invalid="true"]')?.focus();
  }

  function playOnEnter(event: KeyboardEvent): void {
    if (keyOf(event) === 'enter' && !isOnControl(event) && !showsHowTo) play();
  }
</script>

<svelte:window onkeydown={playOnEnter} />

<main class="sky">
  <nav aria-label="Game">
    {#if !isEmbedded}<a class="round" href="{base}/" aria-label="All games">
        <Icon name="back" />
      </a>{/if}
    <button class="link" onclick={() => (showsHowTo = true)}>How to play</button>
  </nav>

  <header>
    <Picture src={game.info.picture} size="var(--picture)" />
    <h1 tabindex="-1">{game.info.title}</h1>
    <p class={['quiet', { known: hasPlayed }]}>{game.intro}</p>
  </header>

  <div class="stack">
    {#if setup.linkWasInvalid}
      <p class="problem">That link’s settings do not fit this game, so here are your own.</p>
    {/if}
    <fieldset
      bind:this={form}
      class="stack"
      disabled={!works}
      onchange={() => tick().then(() => setup.remember())}
    >
      <legend class="unseen">Settings</legend>
      <game.SettingsForm
        bind:draft={setup.draft}
        errors={setup.errors}
        preferences={player.preferences}
        setPreference={player.setPreference}
      />
    </fieldset>
    <div class="go stack">
      <button class="key primary" data-testid="play" disabled={!works} onclick={play}>Play</button>
    </div>
    {#if setup.settings}<TopFive
        {game}
        settings={setup.settings}
        rows={topFive.current}
        hasLink={!isEmbedded}
      />{/if}
  </div>

  {#if later && showsHowTo}
    <later.HowToDialog
      embeds={isEmbedded || !setup.settings ? null : { info: game.info, settings: setup.settings }}
      HowTo={later.screens.HowTo}
      close={() => (showsHowTo = false)}
    />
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
  }
  nav button {
    margin-left: auto;
  }
  header {
    display: grid;
    place-content: center;
    justify-items: center;
    padding-bottom: 0.75rem;
    text-align: center;
  }
  h1 {
    font-size: clamp(2rem, 13vw, 4.5rem);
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
  .go {
    margin: -0.375rem 0 calc(-1 * var(--gap));
    padding: 0.375rem 0 calc(var(--gap) + 0.25rem);
  }
  /* Under a long form, Play stays within a thumb's reach, and a focused field stays clear of it. */
  @media (min-height: 26rem) {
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
    header {
      margin-top: -2.25rem;
      pointer-events: none;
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
