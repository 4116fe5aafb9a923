<script lang="ts">
  /**
   * Words that stay true on a page that the browser translates. A translator swaps text nodes for
   * its own, after which Svelte's updates no longer show, so each new text gets a new element.
   */
  let { text }: { text: string } = $props();
</script>

{#key text}<span translate="yes">{text}</span>{/key}
