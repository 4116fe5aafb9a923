<script lang="ts">
  import { plural, t } from '../locales/text';
  import { changePassword, MIN_PASSWORD_LENGTH } from '../protocol/account';
  import type { AccountLink } from '../storage/database';
  import FormDialog from '../forms/FormDialog.svelte';
  import { callServer, Submission } from '../forms/submission.svelte';
  import FormField from '../forms/FormField.svelte';
  import { openAccounts } from './open-accounts';

  interface Props {
    link: AccountLink;
    ondone: () => void;
    onclose: () => void;
  }
  let { link, ondone, onclose }: Props = $props();
  const form = new Submission(['currentPassword', 'password']);
  let currentPassword = $state('');
  let password = $state('');

  async function change(): Promise<void> {
    const { profileId } = link;
    const { openSession } = await openAccounts();
    const session = await callServer(changePassword, { currentPassword, password });
    await openSession(profileId, session, false);
    ondone();
  }
</script>

<FormDialog title={t('A new password')} action={t('Save')} {form} submit={change} {onclose}>
  {#if link.account.hasPassword}
    <FormField
      label={t('Current password')}
      autocomplete="current-password"
      error={form.problemWith('currentPassword')}
      bind:value={currentPassword}
    />
  {/if}
  <FormField
    label={t('New password')}
    autocomplete="new-password"
    help={plural(
      MIN_PASSWORD_LENGTH,
      'At least {count} character. Your other devices will ask for it.',
      'At least {count} characters. Your other devices will ask for it.',
    )}
    error={form.problemWith('password')}
    bind:value={password}
  />
</FormDialog>
