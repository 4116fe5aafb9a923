<script lang="ts">
  import { onMount, type Component } from 'svelte';
  import { range } from '../../../engine/random';
  import Sentence from '../../../locales/Sentence.svelte';
  import { plural, t } from '../../../locales/text';
  import Figure from '../../../ui/Figure.svelte';
  import Hud from '../../../ui/Hud.svelte';
  import Words from '../../../ui/Words.svelte';
  import type { BoardProps } from '../../game';
  import { FITTING_COUNT } from '../rules/level';
  import { POINTS } from '../rules/scoring';
  import type { NumbernautsView } from '../rules/v1';
  import { ruleName } from './criterion-text';
  import PlayerStatus from './PlayerStatus.svelte';
  import Lives from './Lives.svelte';

  type Props = Pick<BoardProps<never, NumbernautsView, never>, 'view' | 'players' | 'menu'>;
  let { view, players, menu }: Props = $props();

  let Rocket: Component<{ fuel: number }> | undefined = $state.raw();
  // The game plays as well without it.
  onMount(
    () =>
      void import('./lazy').then(
        (parts) => (Rocket = parts.Rocket),
        () => undefined,
      ),
  );

  const isVersus = $derived(view.astronauts.length > 1);
  const { collected, lives } = $derived(view.astronauts[view.seat]);
</script>

{#snippet playerStatus(seat: number)}
  <PlayerStatus
    {seat}
    name={players[seat].name}
    astronaut={view.astronauts[seat]}
    isOwn={seat === view.seat}
  />
{/snippet}

{#snippet caption(text: string)}<span class="caption"><Words {text} /></span>{/snippet}

{#snippet criterion()}
  <strong data-testid="criterion"><Words text={ruleName(view)} /></strong>
{/snippet}

<div style="grid-area: hud">
  <Hud {menu}>
    {#snippet start()}
      {#if isVersus}{@render playerStatus(0)}{:else}
        <Figure value={view.level} label={t('level')} testid="level" />
      {/if}
    {/snippet}
    {#snippet end()}
      {#if isVersus}{@render playerStatus(1)}{:else}
        <Figure
          value={collected * POINTS}
          label={plural(collected * POINTS, 'point', 'points')}
          testid="score"
          pops
        />
      {/if}
    {/snippet}
  </Hud>
</div>

<div class="launch">
  {#key view.level}{#if Rocket}<Rocket fuel={view.found / FITTING_COUNT} />{/if}{/key}
</div>
<div class="goal">
  <h2>
    <Sentence
      text={view.equals
        ? t('<caption>Collect each sum that</caption> {criterion}')
        : t('<caption>Collect the</caption> {criterion}')}
      parts={{ caption, criterion }}
    />
  </h2>
  <div class="progress quiet">
    {#if !isVersus}<Lives {lives} />{/if}
    <div class="fuel drawing" aria-hidden="true">
      {#each range(1, FITTING_COUNT) as unit (unit)}<i class={{ isFull: unit <= view.found }}
        ></i>{/each}
    </div>
    <small>
      <Words text={t('{found} of {total}', { found: view.found, total: FITTING_COUNT })} />
    </small>
  </div>
</div>

<style>
  .launch {
    display: var(--progress, block);
    grid-area: var(--rocket-area, goal);
    place-self: var(--rocket-place, center start);
    font-size: var(--rocket-size);
  }
  .goal {
    display: grid;
    grid-area: goal;
    align-content: center;
    gap: 0.125rem;
    padding-inline-start: var(--rocket-room);
  }
  h2 {
    text-align: center;
  }
  .caption {
    display: var(--caption, block);
    font-size: max(0.8125rem, 2.2cqmin);
  }
  strong {
    display: block;
    color: var(--accent);
    font-size: var(--criterion-size);
  }
  .progress {
    display: var(--progress, flex);
    align-items: center;
    justify-content: center;
    gap: 0.5em;
    font-size: max(1rem, 2.8cqmin);
    white-space: nowrap;
  }
  .fuel {
    display: flex;
    flex: 0 1 14em;
    gap: 0.125em;
    forced-color-adjust: none;
  }
  i {
    flex: 1;
    height: 0.75em;
    border-radius: 0.15em;
    background: var(--key);
  }
  .isFull {
    background: var(--yellow);
  }
</style>
