<script lang="ts">
  import { goto } from '$app/navigation';
  import { base } from '$app/paths';
  import ActionRow from '../../forms/ActionRow.svelte';
  import ConfirmDialog from '../../forms/ConfirmDialog.svelte';
  import ServerSwitch from '../../forms/ServerSwitch.svelte';
  import { callServer } from '../../forms/submission.svelte';
  import { inContext, plural, t } from '../../locales/text';
  import { deleteGroup, editGroup } from '../../protocol/groups';
  import { syncNow } from '../../sync/start';
  import LeaveDialog from '../LeaveDialog.svelte';
  import type { Roster } from '../roster';
  import NameDialog from './NameDialog.svelte';

  let { roster, reload }: { roster: Roster; reload: () => Promise<void> } = $props();
  const { group, leaders, pupils, members } = $derived(roster);

  let open: 'name' | 'leave' | 'delete' | undefined = $state();
  const close = (): void => (open = undefined);
  const showList = (): Promise<void> => goto(`${base}/groups`, { replaceState: true });

  async function edit(change: { name?: string; boards?: boolean }): Promise<void> {
    await callServer(editGroup, { groupId: group.id, ...change });
    await reload();
  }

  async function remove(): Promise<void> {
    await callServer(deleteGroup, { groupId: group.id });
    // Its pupils may have profiles on this device.
    syncNow();
    await showList();
  }
</script>

<section class="panel stack" aria-labelledby="group-settings">
  <h2 id="group-settings" class="caption">{t('Settings')}</h2>
  <ServerSwitch
    label={t('Boards')}
    help={t('Everyone in the group sees its best few. Nobody else does.')}
    checked={group.boards}
    change={(boards) => edit({ boards })}
  />
  <ActionRow label={t('Change name')} onclick={() => (open = 'name')} />
  {#if leaders.length > 1}<ActionRow label={t('Leave')} onclick={() => (open = 'leave')} />{/if}
  <ActionRow
    label={group.kind === 'class' ? t('Delete class') : t('Delete family')}
    isDangerous
    onclick={() => (open = 'delete')}
  />
</section>

{#if open === 'name'}
  <NameDialog current={group.name} save={(name) => edit({ name })} onclose={close} />
{:else if open === 'leave'}
  <LeaveDialog {group} isLeader ondone={showList} onclose={close} />
{:else if open === 'delete'}
  <ConfirmDialog
    title={inContext('a group', 'Delete {name}?', { name: group.name })}
    action={t('Delete for good')}
    proof={pupils.length > 0 ? 'name' : 'none'}
    name={group.name}
    isDangerous
    submit={remove}
    onclose={close}
  >
    {#if pupils.length > 0}
      <p>
        <strong>
          {plural(
            pupils.length,
            'The server also forgets {count} child, with their card and games.',
            'The server also forgets {count} children, with their cards and games.',
          )}
        </strong>
        {t(
          'Their games stay on their devices. To keep a child, move them or hand them over first.',
        )}
      </p>
    {/if}
    {#if members.length + leaders.length > 1}
      <p>{t('Leaders and members keep their own accounts and games.')}</p>
    {/if}
    <p>{t('This cannot be undone.')}</p>
  </ConfirmDialog>
{/if}
