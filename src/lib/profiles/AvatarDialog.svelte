<script lang="ts">
  import star from 'virtual:picture/star';
  import { formatNumber, plural, t } from '../locales/text';
  import { storage } from '../storage/device-storage';
  import { AVATARS } from '../ui/avatar-list';
  import { avatarUrl } from '../ui/avatars';
  import Dialog from '../ui/Dialog.svelte';
  import Picture from '../ui/Picture.svelte';
  import { player } from './player.svelte';

  let { stars, onclose }: { stars: number; onclose: () => void } = $props();

  function choose(avatar: string): void {
    const { id } = player;
    void storage.attempt(({ setAvatar }) => setAvatar(id, avatar));
    onclose();
  }
</script>

<Dialog title={t('Choose an avatar')} oncancel={onclose}>
  <p class="quiet">
    {plural(
      stars,
      'You have {count} star. Stars from Learn open new avatars.',
      'You have {count} stars. Stars from Learn open new avatars.',
    )}
  </p>
  <ul>
    {#each AVATARS as avatar (avatar.id)}
      {const isWorn = $derived(avatar.id === player.profile.avatar)}
      <li>
        {#if isWorn || avatar.stars <= stars}
          <button class="key" aria-pressed={isWorn} onclick={() => choose(avatar.id)}>
            <Picture src={avatarUrl(avatar.id)} size="2.5rem" alt={avatar.name()} />
          </button>
        {:else}
          <div
            role="img"
            aria-label={plural(
              avatar.stars,
              '{avatar}: opens at {count} star',
              '{avatar}: opens at {count} stars',
              { avatar: avatar.name() },
            )}
          >
            <span class="shadow"><Picture src={avatarUrl(avatar.id)} size="1.875rem" /></span>
            <small><Picture src={star} size="0.875rem" />{formatNumber(avatar.stars)}</small>
          </div>
        {/if}
      </li>
    {/each}
  </ul>
  <button class="key" onclick={onclose}>{t('Cancel')}</button>
</Dialog>

<style>
  p {
    font-size: 0.9375rem;
    text-align: center;
  }
  ul {
    display: grid;
    grid-template-columns: repeat(4, 1fr);
    gap: 0.625rem 0.5rem;
  }
  li button,
  div {
    width: 100%;
    height: 100%;
    padding: 0.25rem 0;
  }
  li button {
    border-width: 3px;
  }
  [aria-pressed='true'] {
    border-color: var(--accent);
  }
  div {
    display: grid;
    place-items: center;
    border-radius: var(--radius);
    background: var(--background);
  }
  .shadow {
    filter: brightness(0) invert(1);
    opacity: 0.3;
  }
  small {
    display: flex;
    align-items: center;
    gap: 0.125rem;
    font-weight: 900;
  }
</style>
