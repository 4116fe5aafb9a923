<script lang="ts">
  import { onMount } from 'svelte';
  import { range } from '../../../engine/random';
  import { minutesAndSeconds } from '../../../locales/format';
  import { plural, t } from '../../../locales/text';
  import Announcer from '../../../ui/Announcer.svelte';
  import Figure from '../../../ui/Figure.svelte';
  import Hud from '../../../ui/Hud.svelte';
  import { isForGame, isOnControl } from '../../../ui/input/keys';
  import { playEffect } from '../../../ui/sound';
  import Words from '../../../ui/Words.svelte';
  import type { BoardProps } from '../../game';
  import { onChange } from '../../shared/ui/on-change.svelte';
  import type { CognizanceView } from '../rules/v1';
  import type { CognizanceSettings } from '../rules/v2';
  import Card from './Card.svelte';
  import Gathering from './Gathering.svelte';
  import { nameOf, preloadPictures } from './pictures';

  const COLUMNS = 6;
  const MOVES: Partial<Record<string, [across: number, down: number]>> = {
    ArrowLeft: [-1, 0],
    ArrowRight: [1, 0],
    ArrowUp: [0, -1],
    ArrowDown: [0, 1],
    Home: [-COLUMNS, 0],
    End: [COLUMNS, 0],
  };

  type Props = BoardProps<CognizanceSettings, CognizanceView, number>;
  let { view, phase, now, seats, send, restart, menu, playerLine }: Props = $props();

  let grid: HTMLElement;
  let current = $state(0);
  /** The last try that found a pair. */
  let pairedAt = $state(-1);
  const rows = $derived(view.cards.length / COLUMNS);
  const pairs = $derived(view.cards.filter(({ matched }) => matched).length / 2);
  const isOpen = $derived(phase === 'playing' && seats.length > 0);

  // Names only what is face up now, so that a card that has turned back leaves no trace.
  const announcement = $derived.by(() => {
    const names = view.faceUp.map((card) => nameOf(view.cards[card]));
    if (names.length === 1) return names[0];
    if (names.length > 1) return t('{picture}. No pair.', { picture: names[1] });
    if (view.tries !== pairedAt) return '';
    return t('A pair! {found} of {total}.', { found: pairs, total: view.cards.length / 2 });
  });

  onMount(preloadPictures);
  onChange(
    () => pairs,
    () => {
      pairedAt = view.tries;
      playEffect('right');
    },
  );
  onChange(
    () => view.faceUp.at(-1),
    (card) => card !== undefined && playEffect(view.faceUp.length === 1 ? 'tap' : 'tick'),
  );

  function moveTo(card: number): void {
    current = card;
    grid.querySelectorAll('button')[card].focus();
  }

  function choose(card: number): void {
    moveTo(card);
    if (isOpen) send(card);
  }

  function onkeydown(event: KeyboardEvent): void {
    const target = event.target as Element;
    const isListening = grid.contains(target) || (isOpen && !target.closest('dialog'));
    if (!isListening || !isForGame(event)) return;
    if (['Enter', ' '].includes(event.key) && !isOnControl(event)) {
      event.preventDefault();
      if (!event.repeat) choose(current);
    }
    const move = MOVES[event.key];
    if (!move) return;
    event.preventDefault();
    const within = (value: number, count: number): number =>
      Math.max(0, Math.min(count - 1, value));
    const row = within(Math.floor(current / COLUMNS) + move[1], rows);
    moveTo(row * COLUMNS + within((current % COLUMNS) + move[0], COLUMNS));
  }
</script>

<svelte:window {onkeydown} />

<div class={['table', { isTall: rows > 2 }]} style="--places-across: {rows === 3 ? 5 : 6}">
  <svg class="moon" viewBox="0 0 40 40" aria-hidden="true" data-scene>
    <path d="M22 2A18 18 0 1 1 3 27 15 15 0 0 0 22 2" />
  </svg>
  <div class="top">
    <Hud {menu}>
      {#snippet start()}<Figure
          value={minutesAndSeconds(now)}
          label={t('time')}
          testid="timer"
        />{/snippet}
      {#snippet end()}
        <Figure value={view.tries} label={plural(view.tries, 'try', 'tries')} testid="score" pops />
      {/snippet}
    </Hud>
  </div>
  <div class="player">{@render playerLine?.()}</div>
  <div class="space" style="--rows: {rows}">
    <div bind:this={grid} dir="ltr" role="grid" aria-label={t('Cards')} tabindex="-1">
      {#each range(0, rows - 1) as row (row)}
        <div role="row">
          {#each range(row * COLUMNS, (row + 1) * COLUMNS - 1) as index (index)}
            <Card
              card={view.cards[index]}
              {index}
              {isOpen}
              isCurrent={index === current}
              isMissed={view.faceUp.length === 2 && view.faceUp.includes(index)}
              choose={() => choose(index)}
            />
          {/each}
        </div>
      {/each}
    </div>
  </div>
  <div class="gathering"><Gathering cards={view.cards} /></div>
  <!-- Once the game is over, the result has Play again in its place. -->
  {#if restart}<button class={['key', { isDone: phase === 'over' }]} onclick={restart}>
      <Words text={t('New Game')} />
    </button>{/if}
  <Announcer urgent={announcement} isPaused={phase === 'paused'} />
</div>

<style>
  .table {
    --figure-size: max(1.75rem, 5.5cqmin);
    --place-size: min(14cqw, 8.5cqh);
    display: grid;
    grid-template:
      'top' auto 'player' auto 'cards' minmax(0, 1fr) 'gathering' auto
      'again' auto / minmax(0, 1fr);
    gap: 0.375rem 1rem;
    height: 100%;
  }
  .isTall {
    --place-size: min(14cqw, 4.8cqh);
  }
  /* It is here and not in the backdrop, as only the board knows where the sky is free. */
  .moon {
    grid-area: top;
    place-self: center start;
    width: max(2rem, 7cqmin);
    margin-inline-start: 67%;
    fill: #ffe9a8;
    filter: drop-shadow(0 0 0.75rem #ffe9a866);
    pointer-events: none;
  }
  @container board (aspect-ratio < 0.7) {
    .table:not(.isTall) .moon {
      grid-area: cards;
      align-self: start;
      width: 13cqw;
      margin-inline-start: 78%;
    }
  }
  .top {
    grid-area: top;
  }
  .player {
    grid-area: player;
  }
  .gathering {
    grid-area: gathering;
  }
  .space {
    display: grid;
    grid-area: cards;
    place-items: center;
    /* Six across leave no width to spare on a phone. */
    margin-inline: -0.75rem;
    container-type: size;
  }
  [role='grid'] {
    --space: max(0.1875rem, 0.9cqw);
    --tallest: calc((100cqh - var(--rows) * 1.6 * var(--space)) / var(--rows));
    --width: min((100cqw - 5 * var(--space)) / 6, var(--tallest));
    display: grid;
    gap: calc(1.6 * var(--space));
    font-size: var(--width);
  }
  [role='row'] {
    display: grid;
    grid-template: min(1.6em, var(--tallest)) / repeat(6, 1em);
    gap: var(--space);
  }
  .key {
    grid-area: again;
    justify-self: center;
    min-width: min(100%, 11rem);
    margin-bottom: 4px;
    font-size: max(1rem, 2.4cqmin);
    min-height: 2.75em;
  }
  @container board (aspect-ratio > 1.25) {
    .table {
      --place-size: min(6cqw, 11cqh);
      grid-template:
        'top top top' auto 'cards cards cards' minmax(0, 1fr)
        'player gathering again' auto / minmax(0, 1fr) auto minmax(0, 1fr);
    }
    .space {
      margin-inline: 0;
    }
    .player,
    .key {
      align-self: end;
    }
    .key {
      justify-self: end;
    }
    /* Three or four rows need the whole height. */
    .isTall {
      --place-size: min(max(1.75rem, 3.6cqw), 9cqh);
      grid-template:
        'cards top' auto 'cards player' 1fr 'cards gathering' auto
        'cards again' auto / minmax(0, 1fr) max(12.5rem, 25%);
    }
    .isTall .moon {
      grid-area: player;
      margin-top: 2rem;
    }
    .isTall .player {
      align-self: start;
    }
    .isTall .key {
      justify-self: center;
    }
  }
  .isDone {
    visibility: hidden;
  }
</style>
