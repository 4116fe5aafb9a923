<script lang="ts">
  import { inContext, t } from '../locales/text';
  import AvatarDialog from '../profiles/AvatarDialog.svelte';
  import { player } from '../profiles/player.svelte';
  import { totalStars } from '../stats/learn/progress';
  import { watchLearner } from '../storage/learner.svelte';
  import { shownName } from '../storage/profiles/profile';
  import SyncStatus from '../profiles/SyncStatus.svelte';
  import { avatarName } from '../ui/avatar-list';
  import { avatarUrl } from '../ui/avatars';
  import Picture from '../ui/Picture.svelte';
  import WhoIsPlaying from '../profiles/WhoIsPlaying.svelte';

  let open: 'avatars' | 'players' | undefined = $state();
  const learner = watchLearner(() => player.id);
  const close = (): void => (open = undefined);
</script>

<section class="panel" aria-label={t('Profile')}>
  <button class="key face" aria-label={t('Change avatar')} onclick={() => (open = 'avatars')}>
    <Picture
      src={avatarUrl(player.profile.avatar)}
      size="2.5rem"
      alt={avatarName(player.profile.avatar)}
    />
  </button>
  <div>
    <h2><bdi translate="no">{shownName(player.profile, player.profiles)}</bdi></h2>
    <p class="quiet"><SyncStatus /></p>
  </div>
  <button class="link" aria-label={t('Switch player')} onclick={() => (open = 'players')}>
    {inContext('change player', 'Switch')}
  </button>
</section>

{#if open === 'players'}
  <WhoIsPlaying onclose={close} />
{:else if open === 'avatars'}
  <AvatarDialog stars={learner.current ? totalStars(learner.current) : 0} onclose={close} />
{/if}

<style>
  section {
    display: flex;
    align-items: center;
    gap: 0.75rem;
    padding-block: 0.625rem 0.75rem;
    padding-inline: 0.75rem 1rem;
  }
  .face {
    padding: 0.375rem;
  }
  div {
    flex: 1;
    min-width: 0;
    overflow-wrap: anywhere;
  }
  h2 {
    font-size: 1.25rem;
  }
  p {
    font-size: 0.875rem;
  }
</style>
