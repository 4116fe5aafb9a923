<script lang="ts">
  import { t } from '../../../locales/text';
  import { player } from '../../../profiles/player.svelte';
  import NotMyGame from '../../../profiles/NotMyGame.svelte';
  import PlayerSwitch from '../../../profiles/PlayerSwitch.svelte';
  import { shownName } from '../../../storage/profiles/profile';
  import { avatarUrl } from '../../../ui/avatars';
  import Picture from '../../../ui/Picture.svelte';

  /** Names the player that a game was filed under, and lets a mistake be put right. */
  interface Props {
    profileId: string;
    gameId: string;
    isSaved: boolean;
    /** Bindable. The game has been moved to another player, or deleted. */
    isGone: boolean;
  }
  let { profileId, gameId, isSaved, isGone = $bindable() }: Props = $props();
</script>

<div data-testid="played-by">
  {#if player.isShared && !isGone}
    <PlayerSwitch {profileId} />
  {:else if !isGone}
    <p>
      <Picture src={avatarUrl(player.profile.avatar)} size="1.5rem" alt={t('Player:')} />
      <bdi>{shownName(player.profile, player.profiles)}</bdi>
    </p>
  {/if}
  {#if isSaved}
    <NotMyGame {profileId} {gameId} onchange={(change) => (isGone = change !== 'undone')} />
  {/if}
</div>

<style>
  div,
  p {
    display: flex;
    align-items: center;
    gap: 0 0.5rem;
  }
  div {
    flex-wrap: wrap;
    justify-content: center;
    min-height: 2.75rem;
    font-size: 0.9375rem;
  }
  p {
    font-weight: 900;
    overflow-wrap: anywhere;
  }
</style>
