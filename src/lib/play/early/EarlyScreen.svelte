<svelte:options css="injected" />

<script lang="ts">
  import type { Game } from '../../games/game';
  import { t } from '../../locales/text';
  import type { GameOutline } from './early-play';

  /** Only ever prerendered. `script.ts` sets its state, and removes it. */
  let { game }: { game: Game } = $props();

  const { info, draft, noCountdownWith, guidePreference, planned } = $derived(game);
  const outline: GameOutline = $derived({ id: info.id, draft, noCountdownWith, guidePreference });
  // A planned game has no Play: to open its page is to ask for it.
  const firstState = $derived(planned ? 'waiting' : 'idle');
</script>

<div
  id="early-play"
  class="sky"
  style="--accent: {info.colour}"
  data-state={firstState}
  data-game={JSON.stringify(outline)}
  data-testid="early-play"
>
  <bdi hidden data-message>{t('Guest')}</bdi>
  <div class="starting" role="status">
    <strong translate="no" data-verbatim></strong>
    <p class="quiet" data-message>{t('Get ready…')}</p>
  </div>
  <div class="failure stack" role="alert">
    <h2 data-message>{t('This page did not load')}</h2>
    <p class="quiet" data-message>{t('Your games are safe. Try again when you have a signal.')}</p>
    <button class="key primary" data-message>{t('Try again')}</button>
  </div>
</div>

<style>
  #early-play {
    position: fixed;
    inset: 0;
    z-index: 10;
    display: grid;
    grid-template-columns: minmax(0, 22rem);
    place-content: center;
    padding: var(--edges);
    text-align: center;
    touch-action: none;
  }
  /* Out of sight and yet in place, since a screen reader hears only a status that was there before. */
  #early-play[data-state='idle'] {
    width: 0;
    height: 0;
    padding: 0;
    overflow: hidden;
  }
  [data-state='idle'] .starting > *,
  [data-state='failed'] :is(.starting, bdi),
  #early-play:not([data-state='failed']) .failure,
  [data-state='counting'] p {
    display: none;
  }
  [data-state='failed'] ~ :global(*) {
    visibility: hidden;
  }
  /* Where the start view's `ProfileChip.svelte` takes its place. */
  bdi {
    position: fixed;
    top: calc(env(safe-area-inset-top) + 0.5rem);
    inset-inline: 35vw;
    font-weight: 900;
    line-height: 2.75rem;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .starting {
    position: relative;
    display: grid;
    justify-items: center;
  }
  .starting p {
    position: absolute;
    top: calc(100% + 1rem);
  }
  .failure {
    gap: 1rem;
  }
  /* The ring of `Countdown.svelte`, which takes its place. */
  strong {
    display: grid;
    place-items: center;
    width: 1.6em;
    height: 1.6em;
    border: 4px solid var(--accent);
    border-radius: 50%;
    background: var(--background);
    color: var(--accent);
    font-size: 5rem;
  }
  [data-state='waiting'] strong {
    border-top-color: var(--surface);
    animation: turn 1s linear infinite;
  }
  @keyframes turn {
    to {
      rotate: 1turn;
    }
  }
</style>
