<script lang="ts">
  import type { Snippet } from 'svelte';
  import { absorbSecondTap } from '../../ui/input/double-tap';

  /** A planet on the path, with its words beside it. The path sets which side it is on. */
  interface Props {
    href: string;
    /** Without one, the planet is dark: nothing has been done there yet. */
    colour?: string;
    isCurrent?: boolean;
    face: Snippet;
    children: Snippet;
  }
  let { href, colour, isCurrent = false, face, children }: Props = $props();
</script>

<a
  {href}
  aria-current={isCurrent ? 'step' : undefined}
  style:--planet={colour}
  onclickcapture={absorbSecondTap}
>
  <span class="words">{@render children()}</span>
  <span class={['planet', { lit: colour }]} aria-hidden="true">{@render face()}</span>
</a>

<style>
  a {
    --size: var(--planet-size);
    position: relative;
    display: flex;
    flex-direction: var(--direction);
    align-items: center;
    gap: 0.625em;
    width: calc(var(--reach) + var(--size) / 2);
    min-height: var(--size);
    border-radius: calc(var(--size) / 2);
    text-decoration: none;
  }
  [aria-current] {
    --size: calc(var(--planet-size) * 1.25);
    gap: 0.875em;
  }
  .words {
    display: grid;
    flex: 1;
    gap: 0.125em;
    justify-items: var(--towards);
    min-width: 0;
    font-size: 0.875em;
    text-align: var(--towards);
    overflow-wrap: anywhere;
  }
  .planet {
    --body: var(--planet, #474d94);
    position: relative;
    display: grid;
    flex: none;
    place-items: center;
    width: var(--size);
    height: var(--size);
    border: 1px solid transparent;
    border-radius: 50%;
    background: radial-gradient(
        circle at 32% 26%,
        color-mix(in srgb, var(--body) 72%, #fff),
        var(--body) 48%,
        color-mix(in srgb, var(--body) 72%, #000)
      )
      border-box var(--body);
    font-size: calc(var(--size) * 0.27);
    font-weight: 900;
    transition: transform 80ms;
  }
  .lit {
    color: var(--background);
  }
  [aria-current] .planet {
    box-shadow:
      0 0 0 4px var(--background),
      0 0 0 8px color-mix(in srgb, var(--body) 45%, var(--background)),
      0 0 2.5rem 0.5rem color-mix(in srgb, var(--body) 30%, transparent);
  }
  a:active .planet {
    transform: scale(0.92);
  }
  @media (hover: hover) {
    a:hover .planet {
      transform: scale(1.06);
    }
  }
</style>
