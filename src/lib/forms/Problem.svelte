<script lang="ts">
  let { text }: { text: string | undefined } = $props();
</script>

{#if text}<p class="problem" role="alert">{text}</p>{/if}
