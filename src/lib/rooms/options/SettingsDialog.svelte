<script lang="ts">
  import { untrack } from 'svelte';
  import { safeParse } from 'valibot';
  import type { Settings } from '../../engine/record';
  import type { LiveGame } from '../../games/live-game';
  import { liveTextFor } from '../../games/live-texts';
  import { settingErrors } from '../../locales/input-problems';
  import { t } from '../../locales/text';
  import type { RoomInfo } from '../../protocol/rooms-events';
  import {
    forGroup,
    NO_OPTIONS,
    unlessPlain,
    type RoomOptions,
  } from '../../protocol/rooms-options';
  import Dialog from '../../ui/Dialog.svelte';
  import Switch from '../../ui/fields/Switch.svelte';
  import type { RoomClient } from '../client/room-client.svelte';
  import RoomSettings from '../lobby/RoomSettings.svelte';
  import { roomErrorText } from '../wording';
  import OptionsForm from './OptionsForm.svelte';

  interface Props {
    client: RoomClient;
    room: RoomInfo;
    live: LiveGame;
    onclose: () => void;
  }
  let { client, room, live, onclose }: Props = $props();

  let draft: Settings = $state.raw(untrack(() => ({ ...live.draft, ...room.settings })));
  let options: RoomOptions = $state.raw(untrack(() => room.options ?? NO_OPTIONS));
  const chosenFacts = untrack(() => room.options?.facts);
  /** What the room will hold once it has taken the change. */
  let sent: string | undefined = $state();
  const hidesSettings = $derived(options.fair || options.facts !== undefined);
  const parsed = $derived(safeParse(live.rules.settings, hidesSettings ? room.settings : draft));

  const summary = (
    settings: Settings,
    { minutes, fair, facts, sides, teams, target, podiumOnly } = NO_OPTIONS,
  ): string => JSON.stringify([settings, minutes, fair, facts, sides, teams, target, podiumOnly]);

  // It stays open on a refusal, so that the choices are not lost.
  $effect(() => {
    if (sent === summary(room.settings, room.options)) onclose();
  });

  function save(event: SubmitEvent): void {
    event.preventDefault();
    if (!parsed.success) return;
    const wanted = room.groupId ? forGroup(options) : unlessPlain(options);
    const change = { settings: parsed.output, options: wanted };
    client.send('configure', change);
    sent = summary(change.settings, change.options);
  }
</script>

<Dialog title={t('Change the race')} oncancel={onclose}>
  <form class="stack" onsubmit={save}>
    <div class="panel stack">
      {#if chosenFacts && !options.fair}
        <Switch
          label={t('Chosen facts')}
          help={t('Ask only the facts that this race was opened with.')}
          bind:checked={
            () => options.facts !== undefined,
            (isOn) => (options = { ...options, facts: isOn ? chosenFacts : undefined })
          }
        />
      {/if}
      {#if !hidesSettings}
        <RoomSettings
          choices={liveTextFor(room.game).choices}
          bind:draft
          errors={settingErrors(parsed.issues)}
        />
      {/if}
      <OptionsForm bind:options isGroups={room.groupId !== undefined} />
    </div>
    {#if sent && client.error}<p class="problem" role="alert">{roomErrorText(client.error)}</p>{/if}
    {#if client.status !== 'seated'}<p class="quiet" role="status">{t('Reconnecting…')}</p>{/if}
    <button class="key primary" disabled={client.status !== 'seated'}>{t('Save')}</button>
    <button class="key" type="button" onclick={onclose}>{t('Cancel')}</button>
  </form>
</Dialog>
