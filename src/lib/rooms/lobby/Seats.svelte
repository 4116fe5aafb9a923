<script lang="ts">
  import { formatList } from '../../locales/format';
  import { t } from '../../locales/text';
  import type { RoomPlayer } from '../../protocol/rooms-events';
  import { avatarUrl } from '../../ui/avatars';
  import Dialog from '../../ui/Dialog.svelte';
  import Icon from '../../ui/Icon.svelte';
  import Picture from '../../ui/Picture.svelte';
  import Words from '../../ui/Words.svelte';
  import TeamBadge from '../options/TeamBadge.svelte';
  import type { RoomClient } from '../client/room-client.svelte';

  let { client }: { client: RoomClient } = $props();
  let chosen: string | null = $state(null);
  const isCrowd = $derived(client.players.length > 12);
  // On a phone, a latecomer's own seat would be far down the page.
  const players = $derived(
    isCrowd
      ? client.players.toSorted((a, b) => Number(b === client.me) - Number(a === client.me))
      : client.players,
  );

  function notesOn({ username, guest, connected, ready, hasLevel }: RoomPlayer): string {
    const isPreparing =
      client.live?.timing === 'duel' && client.room?.phase === 'waiting' && !ready;
    const notes = [
      username === client.name && t('you'),
      username === client.room?.creator && t('creator'),
      guest && t('guest'),
      hasLevel === false && client.room?.phase === 'waiting' && t('no level yet'),
      connected ? isPreparing && t('not ready') : t('away'),
    ];
    return formatList(
      notes.filter((note) => note !== false),
      'unit',
    );
  }

  function remove(username: string, block: boolean): void {
    client.send('remove-player', { username, block });
    chosen = null;
  }
</script>

<ul
  class={{ crowd: isCrowd, hasTeams: client.room?.options?.sides === 'teams' }}
  aria-label={t('Players')}
>
  {#each players as seated (seated.username)}
    {const { username } = $derived(seated)}
    <li class="pop">
      <Picture src={avatarUrl(seated.avatar)} size="1.75em" />
      <span>
        <strong><bdi translate="no">{username}</bdi></strong>
        <small class="quiet"><Words text={notesOn(seated)} /></small>
      </span>
      {#if seated.team !== undefined}<TeamBadge {client} name={username} team={seated.team} />{/if}
      {#if client.isCreator && username !== client.name}
        <button
          class="quiet"
          aria-label={t('Remove {name}', { name: username })}
          onclick={() => (chosen = username)}
        >
          <Icon name="cross" />
        </button>
      {/if}
    </li>
  {/each}
</ul>

{#if chosen}
  {const name = $derived(chosen)}
  <Dialog title={t('Remove {name}?', { name })} oncancel={() => (chosen = null)}>
    <p class="quiet">{t('They can join again before a game starts, unless you block them.')}</p>
    <button class="key" onclick={() => (chosen = null)}>{t('Cancel')}</button>
    <button class="key" onclick={() => remove(name, false)}>{t('Remove')}</button>
    <button class="key danger" onclick={() => remove(name, true)}>{t('Remove and block')}</button>
  </Dialog>
{/if}

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 13em), 1fr));
    gap: 0.375em;
  }
  .crowd {
    grid-template-columns: repeat(auto-fill, minmax(10.5em, 1fr));
    font-size: max(0.875rem, 0.78em);
  }
  .hasTeams {
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 15em), 1fr));
  }
  li {
    display: flex;
    align-items: center;
    gap: 0.5em;
    min-height: max(2.75rem, 2.75em);
    padding-inline-start: 0.625em;
    border-radius: 0.875rem;
    background: var(--surface);
  }
  li > span {
    flex: 1;
    min-width: 0;
  }
  span > * {
    display: block;
    line-height: 1.1;
    overflow-wrap: anywhere;
    text-align: start;
  }
  button {
    display: grid;
    flex: none;
    place-items: center;
    width: 2.75rem;
    height: 2.75rem;
    margin-inline-start: -0.5em;
  }
</style>
