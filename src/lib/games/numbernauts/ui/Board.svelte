<script lang="ts">
  import type { Ms, Seat } from '../../../engine/record';
  import { inContext, t } from '../../../locales/text';
  import Announcer from '../../../ui/Announcer.svelte';
  import { isForGame, isOnControl } from '../../../ui/input/keys';
  import { press } from '../../../ui/input/press';
  import { playEffect } from '../../../ui/sound';
  import Words from '../../../ui/Words.svelte';
  import type { BoardProps } from '../../game';
  import { onChange } from '../../shared/ui/on-change.svelte';
  import { neighbour, type Direction } from '../rules/grid';
  import type { NumbernautsView } from '../rules/v1';
  import type { NumbernautsInput } from '../rules/state';
  import { runOf, type NumbernautsSettings } from '../rules/v2';
  import { destinationOf } from '../rules/walking';
  import CellText from './CellText.svelte';
  import { ruleName, ruleNameAt } from './criterion-text';
  import Field from './Field.svelte';
  import Mistake from './Mistake.svelte';
  import { alienWarning, outcomeOf, lastMistake } from './narration';
  import NextLevel from './NextLevel.svelte';
  import Pad from './Pad.svelte';
  import Status from './Status.svelte';
  import { KEYS, Steering } from './steering';

  /** Lets the last number be seen to go, and keeps the press that took it off the dialog. */
  const DIALOG_DELAY: Ms = 400;

  type Props = BoardProps<NumbernautsSettings, NumbernautsView, NumbernautsInput>;
  let { view, settings, phase, now, seats, players, send, pause, menu }: Props = $props();

  const own = $derived(view.astronauts[view.seat]);
  const isShared = $derived(seats.length > 1);
  const isOpen = $derived(phase === 'playing' && seats.length > 0 && !view.cleared);
  const isShown = $derived(phase === 'playing' || phase === 'over');
  const underfoot = $derived(isShown && own.lives > 0 ? view.cells[destinationOf(own)] : null);
  const followed = $derived(seats.length > 0 ? seats : [view.seat]);
  const mistake = $derived(lastMistake(view, followed));
  const awaitsNext = $derived(
    view.cleared && phase === 'playing' && now >= (own.last?.at ?? 0) + DIALOG_DELAY,
  );
  const run = $derived(runOf(settings));

  const steering = new Steering(step);
  $effect(() => {
    if (isOpen) return () => steering.releaseAll();
  });

  for (const seat of [0, 1]) {
    onChange(
      () => view.astronauts.at(seat)?.last?.at,
      () => {
        const kind = view.astronauts[seat].last?.kind;
        if (!kind) return;
        if (!followed.includes(seat)) playEffect('tap');
        else playEffect(kind === 'right' ? 'right' : 'wrong');
      },
    );
  }
  onChange(
    () => view.aliens.filter(({ landed }) => landed).length,
    (landed) => landed > 0 && playEffect('alert'),
  );
  onChange(
    () => awaitsNext,
    (opens) => opens && playEffect('end'),
  );

  function ask(input: NumbernautsInput, seat: Seat = seats[0]): void {
    if (isOpen) send(input, seat);
  }

  function step(direction: Direction, seat: Seat): void {
    if (neighbour(destinationOf(view.astronauts[seat]), direction) !== null) ask(direction, seat);
  }

  /** Where two play, nobody can tell whose finger is on the board. */
  function touch(action: number | Direction): void {
    if (!isShared) ask(action === destinationOf(own) ? 'collect' : action);
  }

  function onkey(event: KeyboardEvent): void {
    const [side, action] = KEYS[event.code] ?? [0];
    const seat = seats[isShared ? side : 0];
    if (!action || !isOpen) return;
    if (event.type === 'keyup' && action !== 'collect') return steering.release(action, seat);

    const isOnCell = event.target instanceof Element && event.target.matches('[data-cell]');
    if (action === 'collect' && isOnControl(event) && !isOnCell) return;
    if (!isForGame(event)) return;
    // What has the focus, a cell or a choice beside the board, must not take the key as well.
    event.preventDefault();
    if (event.type === 'keyup' || event.repeat) return;
    if (action === 'collect') ask(action, seat);
    else steering.hold(action, seat);
  }
</script>

<svelte:window onkeydown={onkey} onkeyup={onkey} onblur={() => steering.releaseAll()} />

<div class={['board', { isShared }]}>
  <Status {view} {players} {menu} />
  <Field
    {view}
    {now}
    {players}
    {isShown}
    isWatched={seats.length === 0}
    tap={touch}
    swipe={touch}
  />
  <p class="mistake" role="status" data-testid="explanation">
    {#if mistake}<span><Mistake {...mistake} /></span>{/if}
  </p>
  {#if isShared}
    {#each seats as seat (seat)}
      <Pad {seat} name={players[seat].name} {steering} collect={() => ask('collect', seat)} />
    {/each}
  {:else if seats.length > 0}
    <button
      class="key primary"
      aria-disabled={underfoot === null}
      {@attach press(() => ask('collect'))}
    >
      <Words text={own.lives === 0 && phase === 'playing' ? t('You are out') : t('Collect')} />
      {#if underfoot !== null}<CellText {view} cell={destinationOf(own)} />{/if}
      <kbd class="hint" translate="no" aria-hidden="true">{inContext('key', 'Space')}</kbd>
    </button>
  {/if}
  <Announcer
    urgent={isShown ? alienWarning(view) : ''}
    calm={outcomeOf(view, players)}
    isPaused={phase === 'paused'}
  />
</div>

{#if awaitsNext && seats.length > 0}
  <NextLevel
    level={view.level}
    coming={run ? ruleNameAt(run, view.level + 1) : ruleName(view)}
    hasSums={run === 'equals'}
    next={() => send('next')}
    oncancel={() => pause?.()}
  />
{/if}

<style>
  .board {
    --criterion-size: min(8cqw, 5cqh);
    --figure-size: max(1.875rem, 5.5cqmin);
    --rocket-size: min(21cqw, 12cqh);
    --rocket-room: calc(var(--rocket-size) * 0.7);
    --bleed: -0.75rem;
    display: grid;
    grid-template:
      'hud hud' auto 'goal goal' auto 'field field' minmax(0, 1fr) 'mistake mistake' auto
      'pad0 pad1' auto / 1fr 1fr;
    gap: 0.8cqh 0;
    height: 100%;
  }
  .mistake {
    display: grid;
    grid-area: mistake;
    place-items: center;
    min-height: 2.5em;
    font-size: max(0.9375rem, 2.8cqmin);
    font-weight: 800;
    line-height: 1.2;
    text-align: center;
  }
  .mistake > span {
    padding: 0 0.5em;
    border-radius: 0.5em;
    background: #0b0d24cc;
  }
  button.key {
    grid-area: pad0 / pad0 / pad1 / pad1;
    justify-self: center;
    width: min(100%, 34rem);
    min-height: max(3.5rem, 9cqh);
    margin-bottom: 4px;
    font-size: max(1.25rem, 3.6cqmin);
  }
  button.key[aria-disabled='true'] {
    --key: var(--surface);
    --key-edge: #181b3c;
    color: var(--quiet);
  }
  @container board (aspect-ratio > 1.25) {
    .board {
      --bleed: 0;
      --rocket-room: 0;
    }
    .board:not(.isShared) {
      --criterion-size: 3.7cqw;
      --rocket-area: rocket;
      --rocket-place: center;
      --rocket-size: min(38cqh, 62cqh - 8.5rem);
      grid-template:
        'field hud hud' auto 'field goal goal' auto 'field rocket rocket' minmax(0, 1fr)
        'field mistake mistake' auto 'field pad0 pad1' auto / 60% 1fr 1fr;
      column-gap: 0.75rem;
    }
    .isShared {
      --caption: none;
      --progress: none;
      --criterion-size: 7cqh;
      grid-template:
        'hud hud hud' auto 'goal goal goal' auto 'pad0 field pad1' minmax(0, 1fr)
        'mistake mistake mistake' auto / auto 1fr auto;
      column-gap: 0.5rem;
    }
    .isShared .mistake {
      min-height: 1.2em;
    }
  }
</style>
