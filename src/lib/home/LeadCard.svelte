<script lang="ts">
  import type { Snippet } from 'svelte';
  import Picture from '../ui/Picture.svelte';

  /** The one thing to do, at the top of Home. */
  interface Props {
    colour: string;
    picture: string;
    /** How much of the ring around the picture is filled, from 0 to 1. */
    share?: number;
    caption: string;
    title: string;
    note: string;
    /** A small button in the corner. */
    corner?: Snippet;
    /** The main button. */
    children: Snippet;
  }
  let { colour, picture, share = 0, caption, title, note, corner, children }: Props = $props();
</script>

<section class="panel" style:--accent={colour} aria-labelledby="lead">
  <span class="ring" style:--share={share}><Picture src={picture} size="56%" /></span>
  <div class="words">
    <p class="caption">{caption}</p>
    <h2 id="lead">{title}</h2>
    <p class="note">{note}</p>
  </div>
  <div class="action">{@render children()}</div>
  <div class="corner">{@render corner?.()}</div>
</section>

<style>
  section {
    --ring: min(4.25rem, 20vw);
    position: relative;
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    align-items: center;
    gap: 0.625rem 0.75rem;
    padding: 0.75rem 0.75rem 1rem;
    border-radius: 1.375rem;
    background: linear-gradient(135deg, color-mix(in srgb, var(--accent) 36%, #0d2440), #2c3188);
    background-origin: border-box;
  }
  .ring {
    display: grid;
    grid-template: 100% / 100%;
    place-items: center;
    width: var(--ring);
    height: var(--ring);
    border-radius: 50%;
    background:
      radial-gradient(closest-side, #1b2452 81%, transparent 83%),
      conic-gradient(var(--accent) calc(var(--share) * 1turn), #ffffff38 0);
  }
  .words {
    overflow-wrap: anywhere;
  }
  .caption {
    padding-inline-end: 1.75rem;
    color: inherit;
    font-size: 0.75em;
  }
  h2 {
    font-size: 1.3125em;
  }
  .note {
    margin-top: 0.125rem;
    font-size: 0.875em;
    line-height: 1.2;
  }
  .action {
    display: grid;
    grid-column: 1 / -1;
  }
  .corner {
    --surface: transparent;
    position: absolute;
    inset-block-start: -0.125rem;
    inset-inline-end: -0.125rem;
    font-size: 0.875rem;
  }
  @media (min-width: 48rem) and (min-height: 32rem) {
    section {
      --ring: 7rem;
      gap: 1.125rem 1.5rem;
      padding: 1.5rem 1.5rem 1.75rem;
      border-radius: 1.75rem;
      font-size: 1.375rem;
    }
    .corner {
      inset-block-start: 0.375rem;
      inset-inline-end: 0.375rem;
      font-size: 1rem;
    }
  }
</style>
