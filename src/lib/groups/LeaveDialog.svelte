<script lang="ts">
  import ConfirmDialog from '../forms/ConfirmDialog.svelte';
  import { callServer } from '../forms/submission.svelte';
  import { t } from '../locales/text';
  import { leaveGroup, type Group } from '../protocol/groups';
  import { syncNow } from '../sync/start';

  interface Props {
    group: Group;
    isLeader?: boolean;
    ondone: () => Promise<void>;
    onclose: () => void;
  }
  let { group, isLeader = false, ondone, onclose }: Props = $props();

  async function leave(): Promise<void> {
    await callServer(leaveGroup, { groupId: group.id });
    // The group's work must go from Today.
    syncNow();
    await ondone();
  }
</script>

<ConfirmDialog
  title={t('Leave {name}?', { name: group.name })}
  action={t('Leave')}
  proof="none"
  isDangerous
  submit={leave}
  {onclose}
>
  <p>
    {isLeader
      ? t('The other leaders keep it. You no longer see its report or its cards.')
      : t('Its leaders stop seeing your practice at once. You keep all your games.')}
  </p>
</ConfirmDialog>
