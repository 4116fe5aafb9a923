<script lang="ts">
  /** `fuel` runs from 0 to 1. It is decoration: the count beside it says the same. */
  let { fuel }: { fuel: number } = $props();
</script>

<div
  class={['rocket', { isFull: fuel === 1 }]}
  style="--fuel: {fuel}"
  aria-hidden="true"
  data-scene
>
  <i class="flame"></i>
  <svg viewBox="0 0 48 80">
    <path d="M12 42 2 58v14l13-8h18l13 8V58L36 42z" fill="#f0436f" />
    <path d="M17 64h14l2 6H15z" fill="#7f86bd" />
    <path d="M24 1C8 14 7 42 14 66h20C41 42 40 14 24 1" fill="#f1f3ff" />
    <path d="M24 1c9 15 9 43 5 65h5C41 42 40 14 24 1" fill="#c8cdf2" />
    <path d="M24 1q-7 6-10 15h20Q31 7 24 1" fill="#f0436f" />
    <circle cx="24" cy="24" r="4.5" fill="#4cd7f6" stroke="#7f86bd" stroke-width="2" />
  </svg>
  <span class="tank"><i></i></span>
</div>

<style>
  /* Its parent's font size is its height. */
  .rocket {
    position: relative;
    width: 0.6em;
    height: 1em;
    forced-color-adjust: none;
  }
  .isFull {
    opacity: 0;
    transform: translateY(-2em);
    transition:
      transform 700ms ease-in,
      opacity 200ms 500ms;
  }
  .rocket > *,
  .tank i {
    position: absolute;
    inset: 0;
  }
  .rocket .tank {
    inset: 41% 35% 22%;
    overflow: hidden;
    border-radius: 0.06em;
    background: #20244d;
  }
  .tank i {
    background: var(--yellow);
    transform: scaleY(var(--fuel));
    transform-origin: bottom;
  }
  .rocket .flame {
    inset: 84% 32% -16%;
    border-radius: 30% 30% 50% 50% / 20% 20% 80% 80%;
    background: radial-gradient(70% 90% at 50% 10%, #fff, var(--yellow) 45%, #ff7a3d);
    transform: scale(var(--fuel));
    transform-origin: top;
  }
  i {
    transition: transform 300ms;
    will-change: transform;
  }
</style>
