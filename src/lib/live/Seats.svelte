<script lang="ts">
  import type { RoomPlayer } from '../protocol/rooms-events';
  import { avatarUrl } from '../ui/avatars';
  import Dialog from '../ui/Dialog.svelte';
  import Icon from '../ui/Icon.svelte';
  import Picture from '../ui/Picture.svelte';
  import type { Visit } from './visit.svelte';

  let { visit }: { visit: Visit } = $props();
  let chosen: string | null = $state(null);
  const isCrowd = $derived(visit.players.length > 12);
  // On a phone, a latecomer's own seat would be far down the page.
  const players = $derived(
    isCrowd
      ? visit.players.toSorted((a, b) => Number(b === visit.me) - Number(a === visit.me))
      : visit.players,
  );

  function notesOn({ username, guest, connected, ready }: RoomPlayer): string {
    const isPreparing = visit.live?.timing === 'duel' && visit.room?.phase === 'waiting' && !ready;
    const notes = [
      username === visit.name && 'you',
      username === visit.room?.creator && 'creator',
      guest && 'guest',
      connected ? isPreparing && 'not ready' : 'away',
    ];
    return notes.filter(Boolean).join(', ');
  }

  function remove(username: string, block: boolean): void {
    visit.ask('remove-player', { username, block });
    chosen = null;
  }
</script>

<ul class={{ crowd: isCrowd }} aria-label="Players">
  {#each players as seated (seated.username)}
    {const { username } = $derived(seated)}
    <li class="pop">
      <Picture src={avatarUrl(seated.avatar)} size="1.75em" />
      <span>
        <strong dir="auto">{username}</strong> <small class="quiet">{notesOn(seated)}</small>
      </span>
      {#if visit.isCreator && username !== visit.name}
        <button class="quiet" aria-label="Remove {username}" onclick={() => (chosen = username)}>
          <Icon name="cross" />
        </button>
      {/if}
    </li>
  {/each}
</ul>

{#if chosen}
  {const name = $derived(chosen)}
  <Dialog title="Remove {name}?" oncancel={() => (chosen = null)}>
    <p class="quiet">They can join again before a game starts, unless you block them.</p>
    <button class="key" onclick={() => (chosen = null)}>Cancel</button>
    <button class="key" onclick={() => remove(name, false)}>Remove</button>
    <button class="key danger" onclick={() => remove(name, true)}>Remove and block</button>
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
  li {
    display: flex;
    align-items: center;
    gap: 0.5em;
    min-height: max(2.75rem, 2.75em);
    padding-left: 0.625em;
    border-radius: 0.875rem;
    background: var(--surface);
  }
  span {
    flex: 1;
    min-width: 0;
  }
  span > * {
    display: block;
    overflow: hidden;
    line-height: 1.2;
    text-align: left;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  button {
    display: grid;
    flex: none;
    place-items: center;
    width: 2.75rem;
    height: 2.75rem;
    margin-left: -0.5em;
  }
</style>
