<script lang="ts">
  import { afterNavigate } from '$app/navigation';
  import CodeForm from '$lib/live/CodeForm.svelte';
  import Frame from '$lib/live/Frame.svelte';
  import Room from '$lib/live/Room.svelte';
  import { roomCodeIn } from '$lib/protocol/rooms-code';
  import Opening from '$lib/ui/Opening.svelte';

  /** Undefined while the page is prerendered, where there is no query. */
  let code: string | null | undefined = $state();

  afterNavigate(() => {
    const typed = new URLSearchParams(location.search).get('id') ?? '';
    code = roomCodeIn(typed) ?? roomCodeIn(location.search);
  });
</script>

<svelte:head><title>Room · Pocketwits</title></svelte:head>

{#if code}
  {#key code}<Room {code} />{/key}
{:else}
  <Frame>
    {#if code === null}
      <p class="quiet">This link has no room in it. Enter the code that you were given.</p>
      <CodeForm />
    {:else}
      <Opening what="the room" />
    {/if}
  </Frame>
{/if}
