<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Ms } from '../../engine/record';
  import TimeLeft from '../../games/shared/ui/TimeLeft.svelte';
  import type { GameInfo } from '../../games/game';
  import Landscape from '../../games/shared/ui/road/Landscape.svelte';
  import Track from '../../games/shared/ui/road/Track.svelte';
  import Countdown from '../../play/screens/Countdown.svelte';
  import type { Session } from '../../play/session/session';
  import { keepScreenAwake } from '../../play/session/wake-lock';
  import TargetMeter from '../options/TargetMeter.svelte';

  /** A game with no set length keeps this much road ahead of its leader. */
  const OPEN_END: Ms = 10_000;

  /** Every player's points, for a room to look at. */
  interface Props {
    info: GameInfo;
    session: Session;
    length: Ms | undefined;
    /** The points to reach, where all race together in one car. */
    target?: number;
    menu: Snippet;
  }
  let { info, session, length, target, menu }: Props = $props();

  const count = $derived(session.rivals.length);
  const rows = $derived(Math.max(8, count > 12 ? Math.ceil(count / 2) : count));

  const left = $derived(length ? Math.max(0, length - Math.max(0, session.now)) : OPEN_END);
  const secondsLeft = $derived(Math.ceil(left / 1000));

  /** Of the longest name, in hundredths of an em. */
  let nameWidth = $state(0);

  $effect(keepScreenAwake);
</script>

<main
  class="sky"
  style="--accent: {info.colour}; --rows: {rows}; --count: {count}; --name: {Math.max(
    3,
    nameWidth / 100 + 0.25,
  )}"
>
  <header>
    <h1>{info.title}</h1>
    {#if length}
      <div class="time"><TimeLeft {left} /></div>
    {/if}
    {@render menu()}
  </header>
  <Landscape daylight={length ? (1000 * secondsLeft) / length : 1} />
  <div class="road">
    <Track rivals={session.rivals} {secondsLeft} finish={target} />
    {#if target}<TargetMeter score={session.rivals[0].score} {target} />{/if}
  </div>
  <div class="ruler" aria-hidden="true" translate="no">
    <div bind:clientWidth={nameWidth}>
      <bdi>{session.rivals.map(({ name }) => name).join('\n')}</bdi>
    </div>
  </div>
  {#if session.phase === 'countdown'}<Countdown now={session.now} />{/if}
</main>

<style>
  main {
    --bleed: 3vw;
    --sky-above: calc(1rem + max(3.5rem, 13vh));
    position: relative;
    display: grid;
    grid-template: auto minmax(1.5rem, 1fr) auto auto / minmax(0, 1fr);
    min-height: 100dvh;
    padding: 1rem var(--bleed) min(2vh + (8 - min(8, var(--count))) * 2vh, 14vh);
    overflow-x: clip;
  }
  header {
    z-index: 1;
    display: flex;
    align-items: center;
    gap: 1rem;
    height: max(3.5rem, 13vh);
  }
  h1 {
    flex: 1;
    min-width: 0;
    overflow-wrap: anywhere;
    color: var(--accent);
    font-size: max(1.25rem, min(6vh, 6vw));
  }
  /* As large as lets every lane and every name show, in two columns at most. */
  .road {
    --lane: max(1.5rem, min(72vh / var(--rows), 9vw), min(52vh / var(--count), 8vw));
    --name-width: min(var(--name) * 1em, 45vw);
    font-size: max(0.875rem, min(42vh / var(--rows), 2.6vw, 60vw / (var(--name) + 6)));
  }
  /* The road is there before anyone leads. */
  .road :global(ul) {
    min-height: var(--lane);
  }
  .road :global(.columns) {
    font-size: max(0.875rem, min(1em, 44vw / (var(--name) + 13)));
    column-count: 2;
  }
  .ruler {
    height: 0;
    overflow: hidden;
    visibility: hidden;
  }
  .ruler div {
    width: max-content;
    font-size: 100px;
    font-weight: 800;
    white-space: pre;
  }
  @media (min-width: 48rem) and (min-height: 32rem) {
    .time {
      zoom: 1.75;
    }
  }
</style>
