<script lang="ts">
  import { onMount, type Component, type Snippet } from 'svelte';
  import type { Game } from '../../games/game';
  import { player } from '../../profiles/player.svelte';
  import { endRun } from '../../ui/sound';
  import { stage } from '../../ui/stage.svelte';
  import Countdown from './Countdown.svelte';
  import type { Session } from '../session/session';
  import { keepScreenAwake } from '../session/wake-lock';

  interface Props {
    game: Game;
    session: Session;
    menu: Snippet;
    restart?: () => void;
    playerLine?: Snippet;
    /** Stands above the board. */
    banner?: Snippet;
    /** Stands below the board. */
    footer?: Snippet;
    /** Stands beside the board where the screen is wide. */
    aside?: Snippet;
  }
  let { game, session, menu, restart, playerLine, banner, footer, aside }: Props = $props();

  let main: HTMLElement;
  let Backdrop: Component | undefined = $state.raw();
  const isRunning = $derived(session.phase === 'countdown' || session.phase === 'playing');

  onMount(() => {
    // A game plays as well without its backdrop.
    game.lazy().then(
      (screens) => (Backdrop = screens.Backdrop),
      () => undefined,
    );
    endRun();
    stage.count += 1;
    return () => (stage.count -= 1);
  });

  $effect(() => {
    if (!isRunning) return;
    // Takes the focus from the last view's button, which Space or Enter would press again.
    focusBoard();
    return keepScreenAwake();
  });

  function focusBoard(): void {
    (main.querySelector<HTMLElement>('[data-first-focus]') ?? main).focus({ preventScroll: true });
  }

  /** A click beside the board must not take its keys away. The Tab key still may. */
  function keepFocus({ target }: FocusEvent): void {
    if (!isRunning || !(target instanceof Element) || target.closest('.board')) return;
    if (target === main || !target.matches(':focus-visible')) focusBoard();
  }
</script>

<main
  bind:this={main}
  class="sky fits-screen"
  tabindex="-1"
  onfocusin={keepFocus}
  style="--accent: {game.info.colour}"
>
  <h1 class="unseen">{game.info.title}</h1>
  {#if Backdrop}<div class="backdrop" aria-hidden="true" data-scene><Backdrop /></div>{/if}
  <div class={['column', { isWide: game.isWide }]}>
    {@render banner?.()}
    <!-- A browser's translator would freeze text that changes. Words that it may translate go through Words.svelte. -->
    <div translate="no" class={['board', { covered: session.phase === 'paused' }]}>
      {#key session.jumps}
        <game.Board
          view={session.view}
          settings={session.settings}
          phase={session.phase}
          now={session.now}
          clock={session.clock}
          rate={session.rate}
          seats={session.seats}
          players={session.players}
          rivals={session.rivals}
          preferences={player.preferences}
          send={session.send}
          pause={session.pause}
          {restart}
          {menu}
          {playerLine}
        />
      {/key}
      {#if session.phase === 'countdown'}<Countdown now={session.now} />{/if}
    </div>
    {@render footer?.()}
  </div>
  {@render aside?.()}
</main>

<style>
  main {
    position: fixed;
    inset: 0;
    display: flex;
    justify-content: center;
    align-items: center;
    gap: 2.5rem;
    padding: var(--edges);
    overflow: hidden;
    touch-action: none;
    user-select: none;
    -webkit-user-select: none;
    -webkit-touch-callout: none;
  }
  :global(html):has(main) {
    overscroll-behavior: none;
  }
  .column {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: 0.25rem;
    min-width: 0;
    max-width: 52rem;
    height: 100%;
    max-height: 62rem;
  }
  .isWide {
    max-width: 110rem;
    max-height: none;
  }
  /* On a layer of its own, so that nothing on the board makes it paint again. */
  .backdrop {
    position: fixed;
    inset: 0;
    z-index: -1;
    container-type: size;
    overflow: hidden;
    pointer-events: none;
    will-change: transform;
  }
  @media (forced-colors: active) {
    .backdrop {
      display: none;
    }
  }
  /* Boards size themselves against this box, in container units. */
  .board {
    position: relative;
    flex: 1;
    container: board / size;
  }
  /* A key that has its own layer already sinks without a repaint of the board. */
  .board :global(.key) {
    will-change: transform;
  }
  .covered {
    visibility: hidden;
  }
  /* Zoomed in too far for a board to fit, it keeps its size and scrolls. */
  @media (max-height: 312px), (max-width: 480px) and (max-height: 511px) {
    main {
      align-items: start;
      overflow-y: auto;
      touch-action: pan-y;
    }
    .column {
      min-height: 17.75rem;
    }
  }
  @media (max-width: 480px) {
    .column {
      min-height: 30.25rem;
    }
  }
</style>
