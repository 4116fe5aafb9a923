<script lang="ts">
  import type { Stimuli } from '../rules/sequence';
  import { COLOURS, describeSeen, SHAPES } from './stimuli';

  let { stimuli, patterns }: { stimuli: Stimuli; patterns: boolean } = $props();
</script>

<div
  role="img"
  aria-label={describeSeen(stimuli)}
  data-colour={COLOURS[stimuli.colour ?? -1]}
  data-shape={SHAPES[stimuli.image ?? -1]}
>
  <span class={{ patterns }}></span>
</div>

<style>
  div {
    --colour: var(--accent);
    --ink: #10122bcc;
    display: grid;
    width: 100%;
    height: 100%;
    border-radius: 18%;
    forced-color-adjust: none;
  }
  span {
    border-radius: inherit;
    background-color: var(--colour);
  }
  div:not([data-shape]) {
    box-shadow: 0 0 1.75rem color-mix(in srgb, var(--colour) 45%, transparent);
  }
  .patterns {
    background-image: var(--pattern);
    background-position: center;
    background-size: var(--tile, auto);
  }
  [data-shape] {
    background: var(--surface);
  }
  [data-shape] span {
    margin: 8%;
    border-radius: 0;
    clip-path: var(--outline);
  }

  [data-colour='red'] {
    --colour: #f5403b;
    --pattern: repeating-linear-gradient(0deg, #0000 0 10%, var(--ink) 0 15%);
  }
  [data-colour='orange'] {
    --colour: #ff9a1f;
    --pattern: radial-gradient(var(--ink) 30%, #0000 34%);
    --tile: 20% 20%;
  }
  [data-colour='yellow'] {
    --colour: #fff04d;
    --pattern: repeating-linear-gradient(45deg, #0000 0 7%, var(--ink) 0 11%);
  }
  [data-colour='green'] {
    --colour: #2dbe55;
    --pattern: repeating-linear-gradient(90deg, #0000 0 10%, var(--ink) 0 15%);
  }
  [data-colour='turquoise'] {
    --colour: #5ee9f2;
    --pattern: repeating-radial-gradient(#0000 0 12%, var(--ink) 0 19%);
  }
  [data-colour='blue'] {
    --colour: #4472ff;
    --pattern: repeating-conic-gradient(var(--ink) 0 25%, #0000 0 50%);
    --tile: 33.4% 33.4%;
  }
  [data-colour='pink'] {
    --colour: #ff7ad9;
    --pattern: repeating-conic-gradient(#0000 0 20deg, var(--ink) 0 30deg);
  }
  [data-colour='white'] {
    --colour: #fff;
  }

  [data-shape='circle'] {
    --outline: circle(46%);
  }
  [data-shape='square'] {
    --outline: inset(10% round 6%);
  }
  [data-shape='triangle'] {
    --outline: polygon(50% 5%, 98% 90%, 2% 90%);
  }
  [data-shape='diamond'] {
    --outline: polygon(50% 0, 86% 50%, 50% 100%, 14% 50%);
  }
  [data-shape='star'] {
    --outline: polygon(
      50% 2%,
      63% 35%,
      99% 37%,
      71% 60%,
      80% 95%,
      50% 75%,
      20% 95%,
      29% 60%,
      1% 37%,
      37% 35%
    );
  }
  [data-shape='cross'] {
    --outline: polygon(
      33% 4%,
      67% 4%,
      67% 33%,
      96% 33%,
      96% 67%,
      67% 67%,
      67% 96%,
      33% 96%,
      33% 67%,
      4% 67%,
      4% 33%,
      33% 33%
    );
  }
  [data-shape='arrow'] {
    --outline: polygon(3% 32%, 50% 32%, 50% 6%, 98% 50%, 50% 94%, 50% 68%, 3% 68%);
  }
  [data-shape='hourglass'] {
    --outline: polygon(10% 5%, 90% 5%, 59% 50%, 90% 95%, 10% 95%, 41% 50%);
  }
</style>
