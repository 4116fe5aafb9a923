<script lang="ts">
  import { range, stream } from '../../../engine/random';

  const SIZES = [
    { count: 110, width: 1.2, opacity: 0.4 },
    { count: 45, width: 2, opacity: 0.55 },
    { count: 12, width: 3, opacity: 0.7 },
  ];

  /** A line of almost no length with round ends is a dot, so one path draws many stars. */
  function dots(count: number): string {
    const random = stream('stars', 'size', count);
    return range(1, count)
      .map(() => `M${random.int(0, 999)} ${random.int(0, 999)}h.01`)
      .join('');
  }
</script>

<svg viewBox="0 0 1000 1000" preserveAspectRatio="xMidYMid slice">
  {#each SIZES as { count, width, opacity } (count)}
    <path d={dots(count)} stroke-width={width} {opacity} />
  {/each}
</svg>

<style>
  svg {
    position: absolute;
    width: 100%;
    height: 100%;
  }
  path {
    stroke: #fff;
    stroke-linecap: round;
    vector-effect: non-scaling-stroke;
  }
</style>
