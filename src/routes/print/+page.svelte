<script lang="ts">
  import Print from '$lib/learn/print/Print.svelte';
</script>

<Print />
