<script lang="ts">
  import { t } from '../locales/text';
  import { renewRecoveryCode, type Account } from '../protocol/account';
  import ConfirmDialog from '../forms/ConfirmDialog.svelte';
  import type { LoginFlow } from './login/login.svelte';
  import { callServer } from '../forms/submission.svelte';

  interface Props {
    account: Account;
    login: LoginFlow;
    onclose: () => void;
  }
  let { account, login, onclose }: Props = $props();

  async function renew(currentPassword: string): Promise<void> {
    const { id } = account;
    const { recoveryCode } = await callServer(renewRecoveryCode, { currentPassword });
    login.showCode(id, recoveryCode);
  }
</script>

<ConfirmDialog
  title={t('New recovery code')}
  action={t('Make a new code')}
  proof={account.hasPassword ? 'password' : 'none'}
  submit={renew}
  {onclose}
>
  <p>{t('Your old code will stop working.')}</p>
</ConfirmDialog>
