<script lang="ts">
  import alienPicture from 'virtual:picture/alien';
  import saucer from 'virtual:picture/flying-saucer';
  import type { Ms } from '../../../engine/record';
  import { formatNumber } from '../../../locales/text';
  import Icon from '../../../ui/Icon.svelte';
  import { columnOf, rowOf } from '../rules/grid';
  import { POINTS } from '../rules/scoring';
  import type { NumbernautsView } from '../rules/v1';
  import { SEATS } from './seats';

  /** All that glides over the cells. It is decoration: the cells' labels say the same. */
  let { view, now, occupied }: { view: NumbernautsView; now: Ms; occupied: number[] } = $props();

  const isAlone = (cell: number): boolean => occupied.indexOf(cell) === occupied.lastIndexOf(cell);

  /** Two on one cell each step to their own `side`. */
  function placed(cell: number, side = 0): string {
    const aside = isAlone(cell) ? 0 : side * 0.26;
    return `transform: translate(${100 * columnOf(cell)}%, ${100 * rowOf(cell)}%); --aside: ${aside}em`;
  }

  const isRoomy = (cell: number): boolean => view.cells[cell] === null && isAlone(cell);
</script>

{#each view.aliens as { cell, landed }, index (index)}
  <div class={['piece alien', { landing: !landed, roomy: isRoomy(cell) }]} style={placed(cell, 1)}>
    <img src={landed ? alienPicture : saucer} alt="" />
  </div>
{/each}
{#each view.astronauts as { cell, lives, safeUntil, last }, seat (seat)}
  {#if lives > 0}
    <div
      class={[
        'piece astronaut',
        { second: seat === 1, safe: Math.max(0, now) < safeUntil, roomy: isRoomy(cell) },
      ]}
      style="{placed(cell, seat === 0 ? -1 : 1)}; color: {SEATS[seat].colour}"
    >
      <img src={SEATS[seat].picture} alt="" />
    </div>
  {/if}
  {#key last?.at}
    {#if last}
      <div class={['piece event', last.kind]} style={placed(last.cell)} aria-hidden="true">
        <b>
          {#if last.kind === 'right'}+{formatNumber(POINTS)}{:else}<Icon name="cross" />{/if}
        </b>
      </div>
    {/if}
  {/key}
{/each}

<style>
  .piece {
    position: absolute;
    top: 0;
    inset-inline-start: 0;
    display: grid;
    place-items: center;
    width: calc(100% / 6);
    height: 20%;
    transition: transform 120ms linear;
    pointer-events: none;
  }
  .astronaut::before,
  .alien::before {
    position: absolute;
    width: var(--planet-width);
    height: 1em;
    border-radius: 0.5em;
    outline: max(2px, 0.055em) solid;
    box-shadow: 0 0 0.35em 0.05em color-mix(in srgb, currentColor 60%, transparent);
    content: '';
  }
  img {
    width: 0.66em;
    transform: translate(var(--aside, 0), -0.6em);
    transition: transform 120ms;
  }
  .roomy img {
    transform: scale(1.15);
  }
  .second::before {
    outline-style: dashed;
  }
  .alien {
    color: var(--wrong);
    transition-duration: 200ms;
  }
  .landing::before {
    outline-style: dotted;
  }
  .landing img,
  .safe img {
    animation: blink 600ms infinite;
  }
  .safe::before {
    color: var(--text);
  }
  .event b {
    --stroke: 4;
    color: var(--wrong);
    font-size: 0.7em;
    font-weight: 900;
    opacity: 0;
    animation: rise 700ms ease-out;
  }
  .right b {
    color: var(--right);
    font-size: 0.45em;
    text-shadow: 0 0 0.3em var(--background);
  }
  @keyframes blink {
    50% {
      opacity: 0.35;
    }
  }
  @keyframes rise {
    from,
    50% {
      opacity: 1;
    }
    to {
      transform: translateY(-1.4em);
    }
  }
</style>
