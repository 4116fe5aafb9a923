<script lang="ts">
  import { goto } from '$app/navigation';
  import ActionRow from '../../forms/ActionRow.svelte';
  import ConfirmDialog from '../../forms/ConfirmDialog.svelte';
  import Notice from '../../forms/Notice.svelte';
  import Problem from '../../forms/Problem.svelte';
  import { callServer, Submission } from '../../forms/submission.svelte';
  import { today } from '../../locales/format';
  import { t } from '../../locales/text';
  import { liftWait } from '../../protocol/group-logins';
  import { deletePupil, exportPupil, renamePupil, renewCard } from '../../protocol/groups';
  import type { Group, Pupil } from '../../protocol/groups';
  import Dialog from '../../ui/Dialog.svelte';
  import { download } from '../../ui/download';
  import { groupAddress } from '../addresses';
  import HandOverDialog from './HandOverDialog.svelte';
  import MoveDialog from './MoveDialog.svelte';
  import NameDialog from './NameDialog.svelte';
  import { pupilExport } from './pupil-export';

  interface Props {
    group: Group;
    pupil: Pupil;
    /** Whether the group has a link for group devices. */
    hasDevices: boolean;
    /** Gets the sentence that says what was done. */
    onchange: (sentence: string) => Promise<void>;
    onclose: () => void;
  }
  let { group, pupil, hasDevices, onchange, onclose }: Props = $props();
  const { name } = $derived(pupil);
  const ids = $derived({ groupId: group.id, pupilId: pupil.id });

  const exporting = new Submission();
  const lifting = new Submission();
  let exported = $state('');
  let step: 'name' | 'card' | 'move' | 'hand-over' | 'delete' | undefined = $state();

  const showCard = (): Promise<void> => goto(groupAddress(group.id, 'cards', pupil.id));

  async function rename(typed: string): Promise<void> {
    const answer = await callServer(renamePupil, { ...ids, name: typed });
    await onchange(t('{name} is now {newName}.', { name, newName: answer.pupil.name }));
  }

  async function renew(): Promise<void> {
    await callServer(renewCard, ids);
    await onchange('');
    await showCard();
  }

  async function lift(): Promise<void> {
    const [sentence, tell, close] = [
      t('{name} can try the pictures again.', { name }),
      onchange,
      onclose,
    ];
    await callServer(liftWait, ids);
    await tell(sentence);
    close();
  }

  async function exportGames(): Promise<void> {
    // The dialog may close while the pages arrive.
    const [whose, file] = [ids, `pocketwits-${name.replace(/[ .]+/g, '-')}-${today()}.json`];
    const parts = await pupilExport((cursor) => callServer(exportPupil, { ...whose, cursor }));
    download(file, 'application/json', parts);
    exported = t('Exported as {name}', { name: file });
  }

  async function remove(): Promise<void> {
    await callServer(deletePupil, ids);
    await onchange(t('{name} is deleted.', { name }));
  }
</script>

{#if step === 'name'}
  <NameDialog current={name} save={rename} {onclose} />
{:else if step === 'card'}
  <ConfirmDialog
    title={t('A new card for {name}?', { name })}
    action={t('Make a new card')}
    proof="none"
    submit={renew}
    {onclose}
  >
    <p>{t('The old card stops working, and every device must log in again. No game is lost.')}</p>
  </ConfirmDialog>
{:else if step === 'move'}
  <MoveDialog {group} {pupil} {onchange} {onclose} />
{:else if step === 'hand-over'}
  <HandOverDialog {group} {pupil} {onchange} {onclose} />
{:else if step === 'delete'}
  <ConfirmDialog
    title={t('Delete {name}?', { name })}
    action={t('Delete for good')}
    proof="name"
    {name}
    isDangerous
    submit={remove}
    {onclose}
  >
    <p>
      {t(
        'The server forgets this child’s name, card and games, and this cannot be undone. The games on their devices stay there.',
      )}
    </p>
  </ConfirmDialog>
{:else}
  <Dialog title={name} oncancel={onclose}>
    <div class="stack actions">
      <ActionRow label={t('Show card')} onclick={showCard} />
      <ActionRow label={t('New card')} onclick={() => (step = 'card')} />
      {#if hasDevices}
        <ActionRow
          label={t('Lift the wait')}
          help={t('After too many wrong pictures.')}
          onclick={() => lifting.run(lift)}
        />
        <Problem text={lifting.problem} />
      {/if}
      <ActionRow label={t('Change name')} onclick={() => (step = 'name')} />
      <ActionRow
        label={t('Export everything')}
        help={exporting.isBusy ? t('Exporting…') : undefined}
        icon="download"
        onclick={() => exporting.run(exportGames)}
      />
      <Notice text={exported} />
      <Problem text={exporting.problem} />
      <ActionRow label={t('Move to another group')} onclick={() => (step = 'move')} />
      <ActionRow label={t('Hand over as an account')} onclick={() => (step = 'hand-over')} />
      <ActionRow label={t('Delete')} isDangerous onclick={() => (step = 'delete')} />
    </div>
    <button class="key" onclick={onclose}>{t('Close')}</button>
  </Dialog>
{/if}

<style>
  .actions {
    gap: 0.125rem;
  }
</style>
