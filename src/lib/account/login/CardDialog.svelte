<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import FormDialog from '../../forms/FormDialog.svelte';
  import FormField from '../../forms/FormField.svelte';
  import { refuse, Submission } from '../../forms/submission.svelte';
  import { t } from '../../locales/text';
  import LoginLanguage from '../../profiles/language/LoginLanguage.svelte';
  import type { LoginFlow } from './login.svelte';

  /** `scanned` is the code from a card's link, which is tried at once. */
  let { login, scanned }: { login: LoginFlow; scanned: string } = $props();
  const form = new Submission(['code']);
  let code = $state(untrack(() => scanned));
  const close = (): void => (login.card = undefined);

  function logIn(): Promise<void> {
    if (!code.trim()) refuse('code', t('Type the code on your card.'));
    return login.logInByCard(code);
  }

  onMount(async () => {
    if (scanned && (await form.run(logIn))) close();
  });
</script>

<FormDialog
  title={t('Log in with a card')}
  action={t('Log in')}
  {form}
  submit={logIn}
  onclose={close}
>
  <FormField
    label={t('Card code')}
    help={t('It is on the card from your teacher or parent.')}
    error={form.problemWith('code')}
    bind:value={code}
  />
  <LoginLanguage />
</FormDialog>
