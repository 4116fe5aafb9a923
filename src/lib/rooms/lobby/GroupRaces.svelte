<script lang="ts">
  import { base } from '$app/paths';
  import { SvelteMap } from 'svelte/reactivity';
  import car from 'virtual:picture/racing-car';
  import Sentence from '../../locales/Sentence.svelte';
  import { t } from '../../locales/text';
  import { server } from '../../sync/server.svelte';
  import Picture from '../../ui/Picture.svelte';
  import { wakeAudio } from '../../ui/sound';
  import { player } from '../../profiles/player.svelte';
  import { openSocket } from '../client/socket';

  /** Being offline is normal on Home, so it tries again more rarely than a room does. */
  const SLOWEST_RETRY = 20_000;

  /** The races that the current player's groups have open. It shows nothing while there is none. */
  let { groups, token }: { groups: { id: string; name: string }[]; token: string } = $props();

  const rooms = new SvelteMap<string, string | null>();
  let isVisible = $state(!document.hidden);
  let timesOnline = $state(0);

  $effect(() => {
    void timesOnline;
    if (!isVisible) return;
    const request = { token };
    const socket = openSocket(new URL(`${server.url}/`, location.href));
    socket.io.reconnectionDelayMax(SLOWEST_RETRY);
    let retry: ReturnType<typeof setTimeout> | undefined;
    const ask = (): void => void (socket.connected && socket.emit('watch-groups', request));
    socket
      .on('connect', ask)
      .on('group-race', ({ groupId, roomId }) => rooms.set(groupId, roomId))
      .on('disconnect', () => rooms.clear())
      .on('error', ({ code }) => {
        if (code === 'unavailable') retry = setTimeout(ask, SLOWEST_RETRY);
      });
    return () => {
      clearTimeout(retry);
      socket.close();
    };
  });
</script>

<svelte:window ononline={() => (timesOnline += 1)} />
<svelte:document onvisibilitychange={() => (isVisible = !document.hidden)} />

<div aria-live="polite">
  {#each groups.filter(({ id }) => rooms.get(id)) as { id, name } (id)}
    <section class="panel" aria-labelledby="race-{id}">
      <Picture src={car} size="2.5rem" />
      <h2 id="race-{id}"><Sentence text={t('Race with {group}')} parts={{ group: name }} /></h2>
      <a
        class="key primary"
        href="{base}/room?id={rooms.get(id)}"
        onclick={() => player.preferences.sound && wakeAudio()}
      >
        {t('Join')}
      </a>
    </section>
  {/each}
</div>

<style>
  /* Empty, it must add no gap to the page. */
  div {
    display: contents;
  }
  section {
    --accent: #ff9466;
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.625rem;
    padding: 0.625rem 0.75rem 0.875rem;
    outline: 2px solid var(--accent);
    outline-offset: -2px;
  }
  h2 {
    flex: 1 1 6rem;
    font-size: 1.125rem;
    overflow-wrap: anywhere;
  }
  a {
    flex: none;
    padding-inline: 1.5rem;
  }
</style>
