<script lang="ts">
  import { t } from '../locales/text';
  import { player } from './player.svelte';
  import { shownName } from '../storage/profiles/profile';
  import { settleWhoPlays } from './who-plays';
  import { avatarUrl } from '../ui/avatars';
  import Picture from '../ui/Picture.svelte';
  import type WhoIsPlaying from './WhoIsPlaying.svelte';

  /** With `asksAtLaunch`, a shared device asks who is playing without waiting for a tap. */
  let { asksAtLaunch = false }: { asksAtLaunch?: boolean } = $props();
  let Chooser: typeof WhoIsPlaying | undefined = $state.raw();
  const name = $derived(shownName(player.profile, player.profiles));

  async function open(): Promise<void> {
    Chooser = (await import('./WhoIsPlaying.svelte')).default;
  }

  $effect(() => {
    const { length } = player.profiles;
    if (asksAtLaunch && length > 0 && settleWhoPlays() && length > 1) void open();
  });
</script>

<button
  aria-label={t('{name} is playing. Change player', { name })}
  aria-haspopup="dialog"
  data-testid="profile-chip"
  onclick={open}
>
  <Picture src={avatarUrl(player.profile.avatar)} size="1.5rem" />
  <bdi translate="no">{name}</bdi>
</button>
{#if Chooser}<Chooser onclose={() => (Chooser = undefined)} />{/if}

<style>
  button {
    display: flex;
    align-items: center;
    gap: 0.375rem;
    min-width: 0;
    max-width: var(--chip-width, min(36vw, 16rem));
    min-height: 2.75rem;
    padding-inline: 0.625rem 0.875rem;
    border: 1px solid transparent;
    border-radius: 1.375rem;
    background: var(--surface);
    font-size: 0.9375rem;
    font-weight: 900;
  }
  bdi {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>
