<script lang="ts">
  import { t } from '../../locales/text';
  import Dialog from '../../ui/Dialog.svelte';
  import { identity } from '../client/browser';
  import NameField from './NameField.svelte';
  import { roomErrorText } from '../wording';
  import type { RoomClient } from '../client/room-client.svelte';

  /** Asks for the name under which the device's player takes over this tab's seat. */
  let { client, oncancel }: { client: RoomClient; oncancel: () => void } = $props();
  let name = $state(identity.suggestedName());

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    client.changeOccupant(identity.requestFor(name));
  }
</script>

<Dialog title={t('Play under which name?')} {oncancel}>
  <form class="stack" onsubmit={submit}>
    <NameField bind:name error={client.error ? roomErrorText(client.error) : undefined} />
    <div class="row">
      <button type="button" class="key" onclick={oncancel}>{t('Cancel')}</button>
      <button class="key primary">{t('Join')}</button>
    </div>
  </form>
</Dialog>
