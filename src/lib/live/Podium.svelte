<script lang="ts">
  import type { PlacedPlayer } from '../protocol/rooms-events';
  import { avatarUrl } from '../ui/avatars';
  import Picture from '../ui/Picture.svelte';

  let { players, me }: { players: PlacedPlayer[]; me: string } = $props();
</script>

<ol class="podium" aria-label="Podium">
  {#each players as { username, avatar, score, place, guest } (username)}
    <li class={['pop', { you: username === me }]} style="--place: {place}">
      <Picture src={avatarUrl(avatar)} size="2.5em" />
      <strong><bdi>{username}</bdi></strong>
      <small class="quiet">{score} points{guest ? ', guest' : ''}</small>
      <strong class={['step', { first: place === 1 }]}>
        <span class="unseen">Place</span>
        {place}
      </strong>
    </li>
  {/each}
</ol>

<style>
  .podium {
    display: flex;
    justify-content: center;
    align-items: end;
    gap: 0.375em;
  }
  .podium li {
    display: grid;
    flex: 0 1 33%;
    justify-items: center;
    min-width: 0;
    overflow-wrap: anywhere;
    text-align: center;
  }
  .podium bdi {
    display: block;
    max-height: 2.3em;
    overflow: hidden;
  }
  .podium li:nth-child(2) {
    order: -1;
  }
  .step {
    display: grid;
    place-content: center;
    width: 100%;
    height: calc(3.5em - var(--place) * 0.7em);
    margin-top: 0.2em;
    border: 1px solid transparent;
    border-radius: 0.5em 0.5em 0.125em 0.125em;
    background: var(--key);
    color: var(--text);
    font-size: 1.75em;
  }
  .first {
    background: var(--accent);
    color: var(--background);
  }
  .you {
    color: var(--accent);
  }
</style>
