<script lang="ts">
  import { t } from '../locales/text';
  import { player } from './player.svelte';
  import { shownName, type Profile } from '../storage/profiles/profile';
  import NameForm from './NameForm.svelte';
  import TileGrid from './TileGrid.svelte';
  import { avatarUrl } from '../ui/avatars';
  import Icon from '../ui/Icon.svelte';
  import Picture from '../ui/Picture.svelte';

  interface Props {
    /** The id of a profile that is not offered. */
    except?: string;
    /** The id of the profile that is marked. */
    current?: string;
    /** Choosing switches nobody. A new player's profile exists by the time this is called. */
    onchoose: (profile: Profile) => void;
  }
  let { except, current, onchoose }: Props = $props();
  let isAdding = $state(false);
</script>

<TileGrid>
  {#each player.profiles.filter(({ id }) => id !== except) as profile (profile.id)}
    <li>
      <button
        class="key"
        aria-current={profile.id === current ? 'true' : undefined}
        onclick={() => onchoose(profile)}
        {@attach (tile) => void (tile.autofocus = profile.id === current)}
      >
        <Picture src={avatarUrl(profile.avatar)} size="3rem" />
        <bdi translate="no">{shownName(profile, player.profiles)}</bdi>
      </button>
    </li>
  {/each}
  <li>
    <button class="key new" aria-expanded={isAdding} onclick={() => (isAdding = !isAdding)}>
      <span><Icon name="plus" /></span>
      {t('New player')}
    </button>
  </li>
</TileGrid>
{#if isAdding}<NameForm action={t('Add')} {except} ondone={onchoose} />{/if}

<style>
  [aria-current] {
    border: 3px solid var(--accent);
  }
  .new {
    --key: var(--surface);
    color: var(--quiet);
  }
  span {
    font-size: 1.75rem;
    line-height: 3rem;
  }
</style>
