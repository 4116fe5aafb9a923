<script lang="ts">
  import { t } from '../../locales/text';
  import type { LoginFlow } from './login.svelte';
  import FormDialog from '../../forms/FormDialog.svelte';
  import { Submission } from '../../forms/submission.svelte';
  import FormField from '../../forms/FormField.svelte';

  interface Props {
    login: LoginFlow;
    name: string;
    onclose: () => void;
  }
  let { login, name = $bindable(), onclose }: Props = $props();

  const form = new Submission(['name', 'code', 'password']);
  let code = $state('');
  let password = $state('');
</script>

<FormDialog
  title={t('Recover your account')}
  action={t('Set password')}
  {form}
  submit={() => login.recover(name, code, password)}
  {onclose}
>
  <FormField
    label={t('Username')}
    autocomplete="username"
    error={form.problemWith('name')}
    bind:value={name}
  />
  <FormField
    label={t('Recovery code')}
    help={t('You got it with your account. Without it, ask whoever runs this server.')}
    error={form.problemWith('code')}
    bind:value={code}
  />
  <FormField
    label={t('New password')}
    autocomplete="new-password"
    error={form.problemWith('password')}
    bind:value={password}
  />
</FormDialog>
