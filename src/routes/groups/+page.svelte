<script lang="ts">
  import Groups from '$lib/groups/Groups.svelte';
</script>

<Groups />
