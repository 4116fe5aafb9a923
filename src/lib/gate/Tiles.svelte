<script lang="ts">
  import { t } from '../locales/text';
  import { player } from '../profiles/player.svelte';
  import TileGrid from '../profiles/TileGrid.svelte';
  import { storage } from '../storage/device-storage';
  import { FIRST_PROFILE, isNameless, shownName, type Profile } from '../storage/profiles/profile';
  import { accountRepository } from '../sync/account-repository';
  import { avatarUrl } from '../ui/avatars';
  import Picture from '../ui/Picture.svelte';
  import type { Gate } from './gate.svelte';
  import { ignoreSecondTap } from '../ui/input/double-tap';

  let { gate }: { gate: Gate } = $props();
  const { device } = $derived(gate.locks);
  const others = $derived(player.profiles.filter(isOffered));

  /** A child's games must not wait in the profile of a leader who was logged out. */
  function isOffered(profile: Profile): boolean {
    const isHidden = device && (profile.alias !== undefined || profile.loggedIn === false);
    return !isHidden && !isNameless(profile);
  }

  async function playAsGuest(): Promise<void> {
    const guest = await storage.attempt(({ use }) =>
      use(accountRepository).handToGuest(() => Promise.resolve()),
    );
    if (guest) gate.choose(guest);
  }
</script>

{#snippet tile(name: string, avatar: string, onclick: () => unknown)}
  <li>
    <button class="key" {onclick}>
      <Picture src={avatarUrl(avatar)} size="2.75rem" />
      <bdi translate="no">{name}</bdi>
    </button>
  </li>
{/snippet}

{#if device}
  <p class="quiet"><bdi translate="no">{device.group.name}</bdi></p>
  <div {@attach ignoreSecondTap}>
    <TileGrid>
      {#each device.pupils as pupil (pupil.id)}
        {@render tile(pupil.name, pupil.avatar, () => gate.choosePupil(pupil))}
      {/each}
    </TileGrid>
  </div>
  <h3 class="caption">{t('Someone else')}</h3>
{/if}
<div {@attach ignoreSecondTap}>
  <TileGrid>
    {#each others as profile (profile.id)}
      {@render tile(shownName(profile, player.profiles), profile.avatar, () =>
        gate.choose(profile),
      )}
    {/each}
    {@render tile(
      t('Guest'),
      (player.profiles.find(isNameless) ?? FIRST_PROFILE).avatar,
      playAsGuest,
    )}
  </TileGrid>
</div>
{#if device}
  <p class="quiet note">
    {t('Parents and teachers cannot stay logged in on a group device. Use your own.')}
  </p>
{/if}

<style>
  div {
    --columns: auto-fill;
    margin-bottom: 0.5rem;
  }
  p {
    text-align: center;
  }
  .note {
    font-size: 0.875rem;
  }
</style>
