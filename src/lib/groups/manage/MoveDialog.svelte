<script lang="ts">
  import FormDialog from '../../forms/FormDialog.svelte';
  import { callServer, Submission } from '../../forms/submission.svelte';
  import { t } from '../../locales/text';
  import { listGroups, movePupil, type Group, type Pupil } from '../../protocol/groups';
  import Dialog from '../../ui/Dialog.svelte';
  import Select from '../../ui/fields/Select.svelte';
  import { Fetched } from '../fetched.svelte';
  import FetchStatus from '../FetchStatus.svelte';

  interface Props {
    group: Group;
    pupil: Pupil;
    onchange: (sentence: string) => Promise<void>;
    onclose: () => void;
  }
  let { group, pupil, onchange, onclose }: Props = $props();
  const title = $derived(t('Move {name}', { name: pupil.name }));

  const fetched = new Fetched(async () => {
    const { groups } = await callServer(listGroups, {});
    return groups.filter(({ id, role }) => role === 'leader' && id !== group.id);
  });
  const options = $derived(
    fetched.current?.map(({ id, name }) => ({ value: id, label: name })) ?? [],
  );
  const form = new Submission();
  let toGroupId = $derived(options.at(0)?.value ?? '');

  async function move(): Promise<void> {
    await callServer(movePupil, { groupId: group.id, pupilId: pupil.id, toGroupId });
    const to = options.find(({ value }) => value === toGroupId)?.label ?? '';
    await onchange(t('{name} has moved to {group}.', { name: pupil.name, group: to }));
  }
</script>

{#if options.length > 0}
  <FormDialog {title} action={t('Move')} {form} submit={move} {onclose}>
    <p class="quiet">{t('The card and all the games go along.')}</p>
    <Select label={t('Move to')} {options} bind:value={toGroupId} />
  </FormDialog>
{:else}
  <Dialog {title} oncancel={onclose}>
    <FetchStatus {fetched} />
    {#if fetched.current}
      <p>
        {t(
          'You lead no other family or class. Make one first, or ask its leader to invite you as a leader.',
        )}
      </p>
    {/if}
    <button class="key" onclick={onclose}>{t('Close')}</button>
  </Dialog>
{/if}
