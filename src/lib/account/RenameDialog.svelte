<script lang="ts">
  import { safeParse } from 'valibot';
  import { issueText } from '../locales/failures';
  import Sentence from '../locales/Sentence.svelte';
  import { t } from '../locales/text';
  import { editAccount } from '../protocol/account';
  import { newNameSchema } from '../protocol/names';
  import { profileCalled } from '../storage/profiles/choose-profile';
  import { player } from '../profiles/player.svelte';
  import { storage } from '../storage/device-storage';
  import { isNameless } from '../storage/profiles/profile';
  import FormDialog from '../forms/FormDialog.svelte';
  import { callServer, refuse, Submission } from '../forms/submission.svelte';
  import FormField from '../forms/FormField.svelte';
  import { openAccounts } from './open-accounts';

  let { onclose }: { onclose: () => void } = $props();
  const { profile } = player;
  const form = new Submission(['name']);
  let name = $state(isNameless(profile) ? '' : profile.name);

  async function rename(): Promise<unknown> {
    if (profile.loggedIn) {
      const { noteAccount } = await openAccounts();
      return noteAccount(profile.id, await callServer(editAccount, { name }));
    }

    const parsed = safeParse(newNameSchema, name);
    if (!parsed.success) refuse('name', issueText(parsed.issues[0]));
    const others = player.profiles.filter(({ id }) => id !== profile.id);
    if (profileCalled(others, name)) refuse('name', t('Another player here has that name.'));
    return (await storage.open()).renameProfile(profile.id, parsed.output);
  }
</script>

<FormDialog title={t('Change name')} action={t('Save')} {form} submit={rename} {onclose}>
  {#if !isNameless(profile)}
    <p class="quiet">
      <Sentence
        text={t('This renames {name}, games and all. If that is not you, cancel and tap Switch.')}
        parts={{ name: profile.name }}
      />
    </p>
  {/if}
  <FormField
    label={t('Name')}
    help={profile.loggedIn
      ? t('You log in with it, and others see it.')
      : t('It stays on this device.')}
    error={form.problemWith('name')}
    bind:value={name}
  />
</FormDialog>
