<script lang="ts">
  import Icon from '../ui/Icon.svelte';

  /** Says that something was done. It is always in the page, so that a screen reader notices. */
  let { text }: { text: string } = $props();
</script>

<p role="status" class={{ unseen: !text }}>
  {#if text}<span><Icon name="check" /></span> {text}{/if}
</p>

<style>
  p {
    font-size: 0.9375rem;
    overflow-wrap: anywhere;
  }
  span {
    color: var(--right);
  }
</style>
