<script lang="ts">
  import { callServer } from '../forms/submission.svelte';
  import { formatList } from '../locales/format';
  import { plural, t } from '../locales/text';
  import { listGroups } from '../protocol/groups';

  /** The groups that would be left with no leader. */
  const orphaned = callServer(listGroups, {}).then(({ groups }) =>
    groups.filter(({ role, leaders }) => role === 'leader' && leaders === 1),
  );
</script>

{#snippet unknown()}
  <p>
    {t(
      'A family or class that only you lead is deleted too, with its children’s accounts. Their games stay on their devices.',
    )}
  </p>
{/snippet}

{#await orphaned}
  {@render unknown()}
{:then groups}
  {const pupils = $derived(groups.reduce((sum, group) => sum + group.pupils, 0))}
  {#if groups.length > 0}
    <p>
      <strong>
        {plural(
          groups.length,
          'Only you lead {names}, so it is deleted too.',
          'Only you lead {names}, so they are deleted too.',
          { names: formatList(groups.map(({ name }) => name)) },
        )}
      </strong>
      {#if pupils > 0}
        {plural(
          pupils,
          'The server also forgets {count} child, with their card and games.',
          'The server also forgets {count} children, with their cards and games.',
        )}
        {t('Their games stay on their devices. To keep them all, invite another leader first.')}
      {/if}
    </p>
  {/if}
{:catch}
  {@render unknown()}
{/await}

<style>
  strong {
    color: var(--warning);
  }
</style>
