<script lang="ts">
  import { goto } from '$app/navigation';
  import { base } from '$app/paths';
  import { onMount } from 'svelte';
  import { player } from '../../profiles/player.svelte';
  import { switchTo } from '../../profiles/who-plays';
  import { identity } from '../client/browser';
  import NameDialog from './NameDialog.svelte';
  import type { RoomClient } from '../client/room-client.svelte';

  /** The device has changed its player in a waiting room, so the seat goes to the new one. */
  let { client }: { client: RoomClient } = $props();
  const name = player.profile.loggedIn ? player.profile.name : identity.suggestedName();
  let isAsking = $state(!name);

  onMount(() => {
    client.error = null;
    if (name) client.changeOccupant(identity.requestFor(name));
  });

  $effect(() => {
    if (client.error) isAsking = true;
  });

  function changeBack(): void {
    const seated = player.profiles.find(({ id }) => id === client.profileId);
    if (seated) switchTo(seated);
    else void goto(`${base}/lobby`);
  }
</script>

{#if isAsking}<NameDialog {client} oncancel={changeBack} />{/if}
