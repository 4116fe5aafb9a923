<script lang="ts">
  import { untrack } from 'svelte';
  import FormDialog from '../../forms/FormDialog.svelte';
  import FormField from '../../forms/FormField.svelte';
  import { Submission } from '../../forms/submission.svelte';
  import { t } from '../../locales/text';

  interface Props {
    current: string;
    save: (name: string) => Promise<unknown>;
    onclose: () => void;
  }
  let { current, save, onclose }: Props = $props();
  const form = new Submission(['name']);
  let name = $state(untrack(() => current));
</script>

<FormDialog title={t('Change name')} action={t('Save')} {form} submit={() => save(name)} {onclose}>
  <FormField label={t('Name')} error={form.problemWith('name')} bind:value={name} />
</FormDialog>
