<script lang="ts">
  import { t } from '../../locales/text';
  import { isBigScreen } from '../../protocol/rooms-code';
  import Switch from '../../ui/fields/Switch.svelte';
  import NameDialog from './NameDialog.svelte';
  import type { RoomClient } from '../client/room-client.svelte';

  let { client }: { client: RoomClient } = $props();
  let wantsToPlay = $state(false);
  const needsName = $derived(isBigScreen(client.name));
  const hidesGuests = $derived(
    client.live?.problem && !client.room?.groupId && client.room?.countGuests === false,
  );

  $effect(() => {
    if (!wantsToPlay || needsName) return;
    wantsToPlay = false;
    client.send('watch', { watching: false });
  });

  function set(watching: boolean): void {
    client.error = null;
    if (watching) client.send('watch', { watching });
    else wantsToPlay = true;
  }
</script>

<Switch
  label={t('Big screen')}
  help={hidesGuests
    ? t('Show the room here without playing. Guests stay off the leaderboard.')
    : t('Show the room here without playing.')}
  bind:checked={() => !client.me && !wantsToPlay, set}
/>
{#if wantsToPlay && needsName}<NameDialog {client} oncancel={() => (wantsToPlay = false)} />{/if}
