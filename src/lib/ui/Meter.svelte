<script lang="ts">
  /** `share` runs from 0 to 1. It is decoration: a figure beside it says the same. */
  let { share, colour = 'var(--accent)' }: { share: number; colour?: string } = $props();
  const missing = $derived(100 - 100 * Math.min(1, Math.max(0, share)));
</script>

<div class="drawing" aria-hidden="true">
  <span style="background: {colour}; transform: translateX(calc(var(--inline-sign) * -{missing}%))"
  ></span>
</div>

<style>
  div {
    height: 0.5rem;
    overflow: hidden;
    border-radius: 0.25rem;
    background: #ffffff24;
    forced-color-adjust: none;
  }
  span {
    display: block;
    height: 100%;
    border-radius: inherit;
    will-change: transform;
  }
  @media (forced-colors: active) {
    div {
      outline: 1px solid CanvasText;
    }
  }
</style>
