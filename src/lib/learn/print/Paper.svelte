<script lang="ts">
  import type { Snippet } from 'svelte';

  /** One printed page. All in it is sized in `em`, so the preview is the page, only smaller. */
  let { label, children }: { label: string; children: Snippet } = $props();
</script>

<section aria-label={label}>
  <div>{@render children()}</div>
</section>

<style>
  section {
    --text: #10122b;
    --quiet: #4a4f78;
    --warning: #10122b;
    --mark-new: #f6f6fb;
    --mark-known: #7fdcae;
    padding: 6%;
    border-radius: 0.5rem;
    background: #fff;
    color: var(--text);
    container-type: inline-size;
    color-scheme: light;
    forced-color-adjust: none;
  }
  div {
    display: flex;
    flex-direction: column;
    gap: 1em;
    /* 180 × 240 mm fits inside the margins of both A4 and Letter. */
    height: calc(100cqw * 4 / 3);
    font-size: 2.5cqw;
  }
  @media print {
    section {
      width: 180mm;
      margin: 0 auto;
      padding: 0;
      border-radius: 0;
      break-inside: avoid;
    }
    section:not(:first-child) {
      break-before: page;
    }
  }
</style>
