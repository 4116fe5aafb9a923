<script lang="ts">
  import Sentence from '../locales/Sentence.svelte';
  import { t } from '../locales/text';
  import ProfileChip from './ProfileChip.svelte';
  import { player } from './player.svelte';
  import { shownName } from '../storage/profiles/profile';

  /** `profileId` is who a finished game was filed under. A switch leaves that game where it is. */
  let { profileId }: { profileId?: string } = $props();
  const owner = $derived(player.profiles.find(({ id }) => id === profileId && id !== player.id));
</script>

{#if player.isShared}
  <div data-testid="player-switch">
    {#if owner}
      <p class="quiet">
        <Sentence
          text={t('{name} played this game. Next up:')}
          parts={{ name: shownName(owner, player.profiles) }}
        />
      </p>
    {/if}
    <ProfileChip />
  </div>
{/if}

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 0 0.5rem;
    min-width: 0;
  }
  p {
    font-size: 0.875rem;
    overflow-wrap: anywhere;
  }
</style>
