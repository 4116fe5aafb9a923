<script lang="ts" module>
  export const PODIUM_STEPS = 3;
</script>

<script lang="ts">
  import { formatNumber, plural, t } from '../../locales/text';
  import type { PlacedPlayer } from '../../protocol/rooms-result';
  import { avatarUrl } from '../../ui/avatars';
  import Picture from '../../ui/Picture.svelte';

  let { players, me }: { players: PlacedPlayer[]; me: string } = $props();
</script>

<ol class="podium" aria-label={t('Podium')}>
  {#each players as { username, avatar, score, place, guest } (username)}
    <li class={['pop', { you: username === me }]} style="--place: {place}">
      <Picture src={avatarUrl(avatar)} size="2.5em" />
      <strong><bdi translate="no">{username}</bdi></strong>
      <small class="quiet">
        {guest
          ? plural(score, '{count} point, guest', '{count} points, guest')
          : plural(score, '{count} point', '{count} points')}
      </small>
      <strong class={['step', { first: place === 1 }]}>
        <span class="unseen">{t('Place')}</span>
        {formatNumber(place)}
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
