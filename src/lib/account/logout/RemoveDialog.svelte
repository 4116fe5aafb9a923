<script lang="ts">
  import { plural, t } from '../../locales/text';
  import { player } from '../../profiles/player.svelte';
  import { shownName } from '../../storage/profiles/profile';
  import ConfirmDialog from '../../forms/ConfirmDialog.svelte';
  import type { LogoutFlow } from './logout.svelte';
  import type { UnsyncedGames } from '../../storage/unsynced-games';

  interface Props {
    unsynced: UnsyncedGames;
    logout: LogoutFlow;
    onclose: () => void;
  }
  let { unsynced, logout, onclose }: Props = $props();
  const { id } = player;
  const name = shownName(player.profile);
  const { games, removals, onlyHere } = $derived(unsynced);
</script>

<ConfirmDialog
  title={t('Remove {name} from this device?', { name })}
  action={t('Remove')}
  proof={games + removals + onlyHere > 0 ? 'name' : 'none'}
  isDangerous
  submit={() => logout.run(({ removeProfile }) => removeProfile(id))}
  {onclose}
>
  <p>
    {#if onlyHere > 0}
      <strong>
        {plural(
          onlyHere,
          '{count} game will be lost for good.',
          '{count} games will be lost for good.',
        )}
      </strong>
      {t('An export would keep a copy.')}
    {:else if games > 0}
      <strong>
        {plural(games, '{count} game may be lost for good.', '{count} games may be lost for good.')}
      </strong>
      {t(
        'The server has not confirmed its copy. To be safe, export first, or try again when you are online and logged in.',
      )}
    {:else}
      {t('This player has no games here.')}
    {/if}
  </p>
  {#if removals > 0}
    <p>
      {plural(
        removals,
        'Your account will keep {count} game that you removed here.',
        'Your account will keep {count} games that you removed here.',
      )}
    </p>
  {/if}
</ConfirmDialog>
