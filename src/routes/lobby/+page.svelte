<script lang="ts">
  import Together from '$lib/home/Together.svelte';
</script>

<Together />
