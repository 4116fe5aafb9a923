<script lang="ts">
  import Learn from '$lib/learn/Learn.svelte';
</script>

<Learn />
