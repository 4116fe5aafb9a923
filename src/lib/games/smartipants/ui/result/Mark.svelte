<script lang="ts">
  import type { Verdict } from '../verdicts';

  let { verdict, title }: { verdict: Verdict; title?: string } = $props();
</script>

<span data-mark={verdict} {title}></span>

<style>
  /* Each has a shape of its own, and every mistake has a cross. */
  span {
    display: grid;
    border-radius: 50%;
    aspect-ratio: 1;
    background: var(--right);
    forced-color-adjust: none;
  }
  [data-mark='passed'] {
    transform: scale(0.4);
  }
  [data-mark='miss'],
  [data-mark='wrong'],
  [data-mark='false alarm'] {
    border-radius: 2px;
    background: none;
  }
  [data-mark='miss'] {
    padding: 1px;
    border: 1px solid var(--wrong);
  }
  [data-mark='miss']::before,
  [data-mark='wrong']::before,
  [data-mark='false alarm']::before {
    background: var(--wrong);
    content: '';
    clip-path: polygon(
      18% 0,
      50% 32%,
      82% 0,
      100% 18%,
      68% 50%,
      100% 82%,
      82% 100%,
      50% 68%,
      18% 100%,
      0 82%,
      32% 50%,
      0 18%
    );
  }
</style>
