<script lang="ts">
  import FormDialog from '../../forms/FormDialog.svelte';
  import FormField from '../../forms/FormField.svelte';
  import { callServer, Submission } from '../../forms/submission.svelte';
  import { plural, t } from '../../locales/text';
  import { MIN_PASSWORD_LENGTH } from '../../protocol/account';
  import { handOverPupil, type Group, type Pupil } from '../../protocol/groups';
  import Dialog from '../../ui/Dialog.svelte';
  import CopyField from '../../ui/fields/CopyField.svelte';

  interface Props {
    group: Group;
    pupil: Pupil;
    onchange: (sentence: string) => Promise<void>;
    onclose: () => void;
  }
  let { group, pupil, onchange, onclose }: Props = $props();

  const form = new Submission(['name', 'password']);
  let name = $state('');
  let password = $state('');
  let code = $state('');

  async function handOver(): Promise<void> {
    const input = { groupId: group.id, pupilId: pupil.id, name, password };
    const { recoveryCode } = await callServer(handOverPupil, input);
    await onchange(t('{name} now logs in as {username}.', { name: pupil.name, username: name }));
    code = recoveryCode;
  }
</script>

{#if code}
  <Dialog title={t('Write this code down')} oncancel={() => undefined}>
    <p>
      {t(
        'Give it to the new owner, with the username and password. It is their way back in if they forget the password, and it is shown only now.',
      )}
    </p>
    <div><CopyField label={t('Recovery code')} text={code} /></div>
    <button class="key primary" onclick={onclose}>{t('I have saved it')}</button>
  </Dialog>
{:else}
  <FormDialog
    title={t('Hand over {name}', { name: pupil.name })}
    action={t('Hand over')}
    {form}
    submit={handOver}
    onclose={() => code || onclose()}
  >
    <p class="quiet">
      {t(
        'This becomes an ordinary account with all its games, outside the group and off the public boards. The card stops working.',
      )}
    </p>
    <FormField
      label={t('Username')}
      help={t('Others may see it, so leave out the real name.')}
      error={form.problemWith('name')}
      bind:value={name}
    />
    <FormField
      label={t('Password')}
      autocomplete="new-password"
      help={plural(
        MIN_PASSWORD_LENGTH,
        'At least {count} character.',
        'At least {count} characters.',
      )}
      error={form.problemWith('password')}
      bind:value={password}
    />
  </FormDialog>
{/if}

<style>
  /* The whole code must show on a narrow phone. */
  div :global(input) {
    padding-inline: 0.25rem;
    font-size: min(1.0625rem, 3.75vw);
    text-align: center;
  }
</style>
