<script lang="ts">
  import { range, stream } from '../../../engine/random';
  import Stars from '../../shared/ui/Stars.svelte';

  const WIDTH = 2400;
  /** From its tip down one side: each bough's reach and depth, as shares of the tree's height. */
  const BOUGHS = [
    [0.15, 0.32],
    [0.07, 0.32],
    [0.23, 0.62],
    [0.12, 0.62],
    [0.3, 0.92],
    [0.04, 0.92],
    [0.04, 1.3],
  ];

  function pine(x: number, foot: number, height: number): string {
    const side = (sign: number): string[] =>
      BOUGHS.map(([reach, depth]) => `${x + sign * reach * height} ${foot - (1 - depth) * height}`);
    return `M${x} ${foot - height} ${side(1).join(' ')} ${side(-1).reverse().join(' ')}z`;
  }

  function pines(spacing: number, foot: number, height: number): string {
    const random = stream('wood', 'pines', spacing);
    return range(0, WIDTH / spacing)
      .map((at) => pine(at * spacing + random.int(-14, 14), foot, height + random.int(-28, 28)))
      .join('');
  }

  const random = stream('wood', 'fireflies');
  const fireflies = range(1, 36)
    .map((at) => `M${at * 66 + random.int(-25, 25)} ${random.int(90, 215)}h.01`)
    .join('');
</script>

<div></div>
<Stars />
<svg class="trees" viewBox="0 0 {WIDTH} 400" preserveAspectRatio="xMidYMax slice">
  <path d={pines(40, 170, 110)} fill="#2b2560" />
  <path d="M0 155H2400V400H0z" fill="#2b2560" />
  <path d={pines(96, 215, 150)} fill="#17394a" />
  <path d="M0 205q150-40 300 0t300 0 300 0 300 0 300 0 300 0 300 0 300 0V400H0z" fill="#3b2466" />
  <path d="M0 300q200 45 400 0t400 0 400 0 400 0 400 0 400 0V400H0z" fill="#2a1a4d" />
  <g stroke="#ffe27a" stroke-linecap="round">
    <path d={fireflies} stroke-width="13" opacity=".14" />
    <path d={fireflies} stroke-width="4" opacity=".8" />
  </g>
</svg>

<style>
  div,
  svg {
    position: absolute;
  }
  div {
    inset: 0;
    background: linear-gradient(#0b0d24, #191744 45%, #4a2a6e 78%);
  }
  .trees {
    bottom: 0;
    width: 100%;
    height: max(50cqh, 17cqw);
  }
</style>
