<script lang="ts">
  import { range } from '../../../engine/random';
  import { formatNumber } from '../../../locales/text';
  import { JUMP_TONES, type LinePicture } from '../teaching/picture';

  const [LEFT, RIGHT, BASE] = [30, 270, 62];

  let { picture }: { picture: LinePicture } = $props();

  const { stops } = $derived(picture);
  const [least, most] = $derived([Math.min(...stops), Math.max(...stops)]);
  const hasTicks = $derived(most - least <= 10 && most <= 100);

  function xOf(value: number): number {
    if (stops.length === 1) return (LEFT + RIGHT) / 2;
    const exact = (value - least) / (most - least);
    const even = stops.filter((stop) => stop < value).length / (stops.length - 1);
    // A short jump beside a long one is drawn wider than its share, so that its numbers fit.
    const share = hasTicks ? exact : (exact + 2 * even) / 3;
    return LEFT + share * (RIGHT - LEFT);
  }
</script>

<!-- The sums beside it say all that it shows. -->
<svg class={{ long: most > 999 }} viewBox="0 0 300 96" aria-hidden="true" data-verbatim>
  <path class="axis" d="M6 {BASE}H294" />
  {#each hasTicks ? range(least, most) : stops as value (value)}
    <path class="axis" d="M{xOf(value)} {BASE - 5}v10" />
    <text class={['number', { stop: stops.includes(value) }]} x={xOf(value)} y={BASE + 28}>
      {formatNumber(value)}
    </text>
  {/each}
  {#each stops.slice(1) as to, index (to)}
    {const from = $derived(stops[index])}
    {const [start, end] = $derived([xOf(from), xOf(to)])}
    <g class={['jump', JUMP_TONES[index]]} style="animation-delay: {index * 400}ms">
      <path d="M{start} {BASE - 7}C{start} 18 {end} 18 {end} {BASE - 10}m-6 -7l6 8l6 -8" />
      <circle cx={end} cy={BASE} r="5" />
      <text x={(start + end) / 2} y="19">
        {to > from ? '+' : '−'}{formatNumber(Math.abs(to - from))}
      </text>
    </g>
  {/each}
  <circle class="stop" cx={xOf(stops[0])} cy={BASE} r="5" />
</svg>

<style>
  svg {
    width: 100%;
    max-width: 34rem;
    height: 100%;
  }
  path {
    fill: none;
    stroke: currentColor;
    stroke-width: 3;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .axis {
    stroke: #6a70b0;
    stroke-width: 2;
  }
  text {
    font-size: 19px;
    font-weight: 900;
    text-anchor: middle;
  }
  .number {
    fill: var(--quiet);
    font-size: 13px;
  }
  .stop {
    fill: var(--text);
    font-size: 19px;
  }
  .jump {
    fill: currentColor;
    animation: arrive 350ms backwards;
  }
  .first {
    color: var(--first);
  }
  .second {
    color: var(--second);
  }
  .third {
    color: var(--third);
  }
  .long text {
    font-size: 14px;
  }
  @keyframes arrive {
    from {
      opacity: 0;
    }
  }
</style>
