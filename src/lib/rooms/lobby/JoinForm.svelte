<script lang="ts">
  import { base } from '$app/paths';
  import wave from 'virtual:picture/waving-hand';
  import { t } from '../../locales/text';
  import { keepScreenAwake } from '../../play/session/wake-lock';
  import LoginLink from '../../profiles/LoginLink.svelte';
  import { player } from '../../profiles/player.svelte';
  import { keptResults } from '../../sync/room-results.svelte';
  import { server } from '../../sync/server.svelte';
  import Picture from '../../ui/Picture.svelte';
  import { wakeAudio } from '../../ui/sound';
  import Words from '../../ui/Words.svelte';
  import CodeForm from './CodeForm.svelte';
  import Frame from '../Frame.svelte';
  import { identity } from '../client/browser';
  import NameField from './NameField.svelte';
  import { formatRoomCode, nameOnScreen, roomErrorText, unreachableText } from '../wording';
  import type { RoomClient } from '../client/room-client.svelte';

  let { client }: { client: RoomClient } = $props();

  // What is typed holds until the device changes its player.
  const offered = $derived(
    (client.profileId === player.id && client.name) || identity.suggestedName(),
  );
  let name = $derived(nameOnScreen(offered));
  const last = $derived(
    keptResults(player.id).find(({ result }) => result.roomId === client.roomId),
  );
  const { error } = $derived(client);
  const isAboutName = $derived(error?.code === 'name-taken' || error?.code === 'bad-input');

  $effect(() => (client.isLate ? keepScreenAwake() : undefined));

  function join(event: SubmitEvent): void {
    event.preventDefault();
    if (player.preferences.sound) wakeAudio();
    client.join(identity.requestFor(name === nameOnScreen(offered) ? offered : name));
  }
</script>

<Frame namesPlayer>
  <div class="stack">
    <p class="code">
      <Picture src={wave} size="3rem" />
      <strong dir="ltr" translate="no">{formatRoomCode(client.roomId)}</strong>
    </p>
    <div role="alert">
      {#if client.isUnreachable}
        <p class="panel">{unreachableText(server.state)}</p>
      {:else if client.isLate}
        <p class="panel">
          {t('That game has already started. Stay here, and you will join the next one.')}
        </p>
      {:else if error && !isAboutName}
        <p class="panel"><Words text={roomErrorText(error)} /></p>
      {/if}
    </div>
    {#if last}
      <a class="key" href="{base}/room?result={last.result.match}">{t('Show the last result')}</a>
    {/if}
    {#if error?.code === 'not-found'}
      <CodeForm />
      <a class="key primary" href="{base}/lobby">{t('Start your own')}</a>
    {:else if error?.code === 'needs-update'}
      <a class="key primary" href="{base}/">{t('Go to the update')}</a>
    {:else if error?.reason === 'members-only'}
      {#if !player.profile.loggedIn}
        <LoginLink class="key primary">{t('Log in')}</LoginLink>
      {:else}
        <button class="key" onclick={() => client.join(identity.requestFor(player.profile.name))}>
          {t('Try again')}
        </button>
      {/if}
    {:else if !client.isLate}
      <form class="stack" onsubmit={join}>
        <NameField bind:name error={error && isAboutName ? roomErrorText(error) : undefined} />
        <button class="key primary">
          <Words text={client.status === 'joining' ? t('Joining…') : t('Join')} />
        </button>
      </form>
    {/if}
  </div>
</Frame>

<style>
  div.stack {
    width: 100%;
    max-width: 26rem;
    margin: 4vh auto 0;
    font-size: 1rem;
  }
  .code {
    display: grid;
    justify-items: center;
    font-size: 2.5rem;
  }
</style>
