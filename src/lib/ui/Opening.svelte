<script lang="ts">
  /** Says what is loading: "Opening the room…". */
  let { text }: { text: string } = $props();
</script>

<p class="quiet">{text}</p>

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
