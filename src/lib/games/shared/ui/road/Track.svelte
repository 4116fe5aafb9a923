<script lang="ts">
  import { formatNumber, plural, t } from '../../../../locales/text';
  import type { Rival } from '../../../game';
  import Car from './Car.svelte';
  import { lanesFor, shareOfRoad } from './lanes';

  const COLOURS = ['#3ddc84', '#4cd7f6', '#ff8fc7', '#ffc53d', '#b79cff', '#f2f4ff'];

  /**
   * Sized by the font and the `--lane` around it, with a road that reaches `--bleed` past each side.
   * On a wide screen, many lanes stand in columns.
   */
  interface Props {
    rivals: Rival[];
    /** Absent on a screen that only watches, where names stand still at the start of the lanes. */
    you?: Rival;
    secondsLeft: number;
    /** Racers beyond this many share one strip. */
    lanes?: number;
    /** The score at the finish line. Without it, the leader gets there as the time runs out. */
    finish?: number;
  }
  let { rivals, you, secondsLeft, lanes = Infinity, finish }: Props = $props();

  const racers = $derived(you ? [you, ...rivals] : rivals);
  const shown = $derived(lanesFor(racers, lanes, you));
  const topScore = $derived(Math.max(0, ...racers.map(({ score }) => score)));
  const hasPlaces = $derived(racers.length > 4);

  const kinds = $derived({ computer: t('computer'), ghost: t('ghost') });
  const along = ({ score }: Rival): number =>
    100 * (finish ? Math.min(1, score / finish) : shareOfRoad(score, topScore, secondsLeft));
  const colourOf = (racer: Rival): string =>
    racer === you
      ? 'var(--accent)'
      : (racer.colour ?? COLOURS[rivals.indexOf(racer) % COLOURS.length]);
</script>

{#snippet label(racer: Rival, place: number)}
  <span class={['label', { isBehind: along(racer) > 50 }]}>
    {#if hasPlaces}<span class="place">{formatNumber(place)}</span>{/if}
    <span class="name">
      <bdi>{racer.name}</bdi>
      {#if racer.kind !== 'person'}<small class="quiet">{kinds[racer.kind]}</small>{/if}
    </span>
    <strong>{formatNumber(racer.score)}</strong>
  </span>
{/snippet}

<div class="track" dir="ltr" translate="no">
  <div class="asphalt" data-scene></div>
  <ul class={{ columns: shown.length > 12 }} aria-label={t('Track')} data-testid="track">
    {#each shown as { racer, place } (racer.id)}
      <li class={{ you: racer === you, ghost: racer.kind === 'ghost' }}>
        {#if !you}{@render label(racer, place)}{/if}
        <span class="way">
          <span class="mover" style="transform: translateX({along(racer)}%)">
            <span class="car" style="color: {colourOf(racer)}">
              {#if racer === you && racer.score > 0}
                {#key racer.score}<span class="flame" data-scene></span>{/key}
              {/if}
              <Car driver={racer.picture} />
            </span>
            {#if you}{@render label(racer, place)}{/if}
          </span>
        </span>
      </li>
    {/each}
    {#if shown.length < racers.length}
      <li class="pack quiet">
        <small>{plural(racers.length, 'All {count}', 'All {count}')}</small>
        <span class="way drawing">
          {#each racers as racer (racer.id)}
            <span
              class={['mover dot', { you: racer === you }]}
              style="transform: translateX({along(racer)}%)"
            ></span>
          {/each}
        </span>
      </li>
    {/if}
  </ul>
</div>

<style>
  .track {
    --car: calc(var(--lane) * 1.6);
    --kerb: max(4px, var(--lane) * 0.09);
    --square: calc(var(--lane) / 4);
    position: relative;
    padding-block: var(--kerb);
  }
  .asphalt {
    --stripes: repeating-linear-gradient(90deg, #ff9466 0 1em, #f2e9ff 0 2em);
    position: absolute;
    inset: 0 calc(-1 * var(--bleed));
    background:
      var(--stripes) top / 100% var(--kerb) no-repeat,
      var(--stripes) bottom / 100% var(--kerb) no-repeat,
      #2c2f4d;
  }
  .columns {
    columns: 19em;
    column-gap: 1em;
  }
  li {
    position: relative;
    display: flex;
    align-items: center;
    gap: 0.4em;
    height: var(--lane);
    break-inside: avoid;
  }
  li + li {
    background: repeating-linear-gradient(90deg, #ffffff38 0 0.7em, transparent 0 1.4em) top / 100%
      max(1px, 0.06em) no-repeat;
  }
  /* The finish line. */
  li::before {
    position: absolute;
    inset-block: 0;
    inset-inline-end: 0;
    width: calc(2 * var(--square));
    background: repeating-conic-gradient(#f2f4ff 0 25%, #14152c 0 50%) 0 0 / 100%
      calc(2 * var(--square));
    content: '';
  }
  .way {
    position: relative;
    flex: 1;
    align-self: stretch;
    margin-inline-end: var(--car);
  }
  .mover {
    position: absolute;
    inset: 0;
    transition: transform 600ms ease-out;
    will-change: transform;
  }
  .car {
    position: absolute;
    inset-block: 0;
    inset-inline-start: 0;
    width: var(--car);
    forced-color-adjust: none;
  }
  .ghost .car {
    opacity: 0.6;
  }
  .flame {
    position: absolute;
    inset-block-start: 56%;
    inset-inline-end: 92%;
    width: 80%;
    height: 16%;
    border-radius: 50%;
    background: linear-gradient(90deg, transparent, #ff9466, #ffe9a8);
    opacity: 0;
    transform-origin: 100%;
    animation: flame 700ms ease-out;
  }
  @keyframes flame {
    from {
      opacity: 1;
      transform: scaleX(0.3);
    }
    50% {
      opacity: 1;
    }
  }
  .label {
    display: flex;
    align-items: center;
    gap: 0.35em;
  }
  .mover .label {
    position: absolute;
    inset-block: 0;
    inset-inline-start: calc(var(--car) + 0.3em);
    width: max-content;
    max-width: calc(50% - 0.5em - 2 * var(--square));
  }
  .mover .isBehind {
    inset-inline: auto calc(100% + 0.3em);
  }
  .you {
    z-index: 1;
    color: color-mix(in srgb, var(--accent) 80%, #fff);
  }
  .place {
    flex: none;
    min-width: 1.5em;
    border-radius: 0.5em;
    background: #14152c;
    font-size: 0.85em;
    text-align: center;
  }
  .name {
    display: grid;
    width: var(--name-width, auto);
    min-width: 0;
    font-weight: 800;
    line-height: 0.95;
  }
  bdi {
    min-width: 0;
    overflow-x: clip;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .you .name {
    text-decoration: underline;
  }
  small {
    font-size: 0.75em;
    font-weight: 600;
  }
  li:not(.you) strong {
    color: #ffe9a8;
  }
  li > .label strong {
    min-width: 1.9em;
    text-align: end;
  }
  .pack {
    height: calc(var(--lane) * 0.6);
  }
  .pack .way {
    margin-inline: 0.5em calc(var(--square) * 2);
    forced-color-adjust: none;
  }
  .dot::before {
    position: absolute;
    inset-block-start: calc(50% - 0.3em);
    inset-inline-start: -0.3em;
    border: 0.3em solid #aeb3e080;
    border-radius: 50%;
    content: '';
  }
  .dot.you::before {
    outline: 2px solid var(--text);
    border-color: var(--accent);
  }
  @media (forced-colors: active) {
    li {
      border-block-end: 1px solid GrayText;
    }
    .dot::before {
      border-color: GrayText;
    }
  }
</style>
