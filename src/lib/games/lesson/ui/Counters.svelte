<script lang="ts">
  import { formatNumber } from '../../../locales/text';
  import { FRAME, type CounterPicture } from '../teaching/picture';

  const CELL = 20;
  const CROSS = 'M-5 -5L5 5M5 -5L-5 5';
  const STRIKE = 'M6.5 -6.5L-6.5 6.5';
  const MARGIN = 2;
  const FRAME_LINES = 'M0 20h100M20 0v40M40 0v40M60 0v40M80 0v40';

  let { picture }: { picture: CounterPicture } = $props();

  const { counters, frames, totals } = $derived(picture);
  const [width, height] = $derived(
    [picture.width, picture.height].map((size) => size * CELL + 2 * MARGIN),
  );
  const radius = $derived(frames.length > 0 ? 7.6 : 8.6);
</script>

<!-- The sums beside it say all that it shows. -->
<svg
  viewBox="{-MARGIN} {-MARGIN} {width} {height}"
  style="max-width: {width / 4.5}rem; max-height: {height / 4.5}rem"
  aria-hidden="true"
  data-verbatim
>
  {#each frames as { x, y } (x)}
    <g class="frame" transform="translate({x * CELL} {y * CELL})">
      <rect width={FRAME.width * CELL} height={FRAME.height * CELL} rx="4" />
      <path d={FRAME_LINES} />
    </g>
  {/each}
  {#each counters as { x, y, tone, worth, count }, index (index)}
    {const label = $derived(worth ?? count)}
    <g class={tone} transform="translate({(x + 0.5) * CELL} {(y + 0.5) * CELL})">
      {#if worth}
        <rect x={-radius} y={-radius} width={2 * radius} height={2 * radius} rx="3.5" />
      {:else}
        <circle r={radius} />
      {/if}
      {#if tone === 'removed'}<path d={worth ? STRIKE : CROSS} />{/if}
      {#if label}<text class={{ small: label > 99 }}>{formatNumber(label)}</text>{/if}
    </g>
  {/each}
  {#each totals as { x, y, total }, index (y)}
    <text
      class={['total', { last: index === totals.length - 1 }]}
      x={(x + 1) * CELL}
      y={(y + 0.5) * CELL}
    >
      {formatNumber(total)}
    </text>
  {/each}
</svg>

<style>
  svg {
    width: 100%;
    height: 100%;
  }
  .frame {
    fill: var(--background);
    stroke: #6a70b0;
  }
  .first {
    fill: var(--first);
  }
  .second {
    fill: var(--second);
  }
  .third {
    fill: var(--third);
  }
  .second,
  .third,
  .removed path {
    animation: arrive 350ms 250ms backwards;
  }
  .removed {
    fill: color-mix(in srgb, var(--first) 30%, var(--surface));
  }
  .removed path {
    stroke: var(--removed);
    stroke-width: 2.6;
    stroke-linecap: round;
  }
  text {
    fill: var(--background);
    font-size: 10.5px;
    font-weight: 900;
    text-anchor: middle;
    dominant-baseline: central;
  }
  .removed text {
    fill: var(--text);
  }
  .small {
    font-size: 8px;
  }
  .total {
    fill: var(--quiet);
    font-size: 16px;
  }
  .last {
    fill: var(--second);
  }
  @keyframes arrive {
    from {
      opacity: 0;
    }
  }
</style>
