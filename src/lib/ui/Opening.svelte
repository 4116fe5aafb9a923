<script lang="ts">
  let { what }: { what: string } = $props();
</script>

<p class="quiet">Opening {what}…</p>

<style>
  /* Shows only on a slow line, so that a quick page does not flicker. */
  p {
    padding-block: 2rem;
    text-align: center;
    animation: appear 200ms 500ms backwards;
  }
  @keyframes appear {
    from {
      opacity: 0;
    }
  }
</style>
