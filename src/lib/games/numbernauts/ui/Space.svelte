<script lang="ts">
  import Stars from '../../shared/ui/Stars.svelte';
</script>

<div class="nebula"></div>
<Stars />
<svg class="far" viewBox="-50 -50 100 100">
  <g transform="rotate(-22)" fill="none" stroke="#b99cf0" stroke-width="4">
    <ellipse rx="44" ry="11" opacity=".5" />
    <circle r="24" fill="#6e55b8" stroke="none" />
    <path d="M-22-9q22 7 44 0M-20 13q20 5 40 0" stroke="#5a44a0" />
    <path d="M-44 0a44 11 0 0 0 88 0" />
  </g>
</svg>
<div class="home"></div>

<style>
  div,
  svg {
    position: absolute;
  }
  .nebula {
    inset: 0;
    background:
      radial-gradient(75% 42% at 92% 12%, #6b2fa855, transparent),
      radial-gradient(70% 45% at 0 68%, #0f7c9c4d, transparent), #0b0d24;
  }
  /* Only a large screen has room for it, away from the numbers. */
  .far {
    display: none;
    top: 56cqh;
    inset-inline-end: 2cqw;
    width: 13cqmin;
    opacity: 0.6;
  }
  @container (aspect-ratio > 1.25) and (min-height: 30rem) {
    .far {
      display: block;
    }
  }
  .home {
    --rise: 19cqh;
    top: calc(100% - var(--rise));
    inset-inline: -25%;
    height: calc(var(--rise) * 4);
    border-radius: 50%;
    background:
      radial-gradient(9% 2.4% at 33% 10%, #5fe3c455 96%, transparent),
      radial-gradient(6% 1.6% at 62% 6%, #5fe3c455 96%, transparent),
      radial-gradient(11% 3% at 72% 19%, #5fe3c433 96%, transparent),
      radial-gradient(55% 30% at 42% 0, #2597d0, #174592 60%, #122a66);
    box-shadow:
      0 0 3rem #4cd7f666,
      inset 0 0.2rem 0.4rem #a5f0ff99;
  }
  /* On its side, the board reaches the foot of the screen, so the planet keeps to the other half. */
  @container (aspect-ratio > 1.25) {
    .home {
      --rise: 27cqh;
      inset-inline: 52% -22%;
    }
  }
</style>
