<script lang="ts">
  import { afterNavigate } from '$app/navigation';
  import { t } from '$lib/locales/text';
  import CodeForm from '$lib/rooms/lobby/CodeForm.svelte';
  import NewGroupRoom from '$lib/rooms/lobby/NewGroupRoom.svelte';
  import Frame from '$lib/rooms/Frame.svelte';
  import PastResult from '$lib/rooms/results/PastResult.svelte';
  import Room from '$lib/rooms/Room.svelte';
  import { roomCodeIn } from '$lib/protocol/rooms-code';
  import Opening from '$lib/ui/Opening.svelte';

  /** Undefined while the page is prerendered, where there is no query. */
  let code: string | null | undefined = $state();
  let match: string | null = $state(null);
  let group: { groupId: string; named: string[] } | null = $state.raw(null);

  afterNavigate(() => {
    const query = new URLSearchParams(location.search);
    match = query.get('result');
    const groupId = query.get('group');
    group = groupId ? { groupId, named: query.getAll('fact') } : null;
    code = roomCodeIn(query.get('id') ?? '') ?? roomCodeIn(location.search);
  });
</script>

<svelte:head><title>{t('Room · Pocketwits')}</title></svelte:head>

{#if match}
  <PastResult {match} />
{:else if group}
  {#key group}<NewGroupRoom {...group} />{/key}
{:else if code}
  {#key code}<Room {code} />{/key}
{:else}
  <Frame>
    {#if code === null}
      <p class="quiet">{t('This link has no room in it. Enter the code that you were given.')}</p>
      <CodeForm />
    {:else}
      <Opening text={t('Opening the room…')} />
    {/if}
  </Frame>
{/if}
