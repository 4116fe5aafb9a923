<script lang="ts">
  import { player } from '../profiles/player.svelte';
  import { watch } from '../storage/watch.svelte';

  const link = watch(
    () => player.id,
    ({ linkOf }, profileId) => linkOf(profileId),
  );
  const groups = $derived(link.current?.groups ?? []);
  const token = $derived(groups.length > 0 && !link.current?.halt && link.current?.token);
</script>

<!-- A player who is in no group loads none of it, and opens no socket. -->
{#if token}
  {#await import('../rooms/lobby/GroupRaces.svelte').catch(() => undefined) then loaded}
    {#if loaded}<loaded.default {groups} {token} />{/if}
  {/await}
{/if}
