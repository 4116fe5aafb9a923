<script lang="ts">
  import { goto } from '$app/navigation';
  import { base } from '$app/paths';
  import { t } from '../locales/text';
  import { deleteAccount, editAccount, logOutEverywhere } from '../protocol/account';
  import type { AccountLink } from '../storage/database';
  import { failedWith } from '../sync/engine/api';
  import ActionRow from '../forms/ActionRow.svelte';
  import ConfirmDialog from '../forms/ConfirmDialog.svelte';
  import PinSetting from '../gate/PinSetting.svelte';
  import LedGroupsWarning from './LedGroupsWarning.svelte';
  import type { LoginFlow } from './login/login.svelte';
  import type { LogoutFlow } from './logout/logout.svelte';
  import NewCodeDialog from './NewCodeDialog.svelte';
  import Notice from '../forms/Notice.svelte';
  import { openAccounts } from './open-accounts';
  import PasswordDialog from './PasswordDialog.svelte';
  import RenameDialog from './RenameDialog.svelte';
  import ServerSwitch from '../forms/ServerSwitch.svelte';
  import { callServer } from '../forms/submission.svelte';

  interface Props {
    link: AccountLink;
    login: LoginFlow;
    logout: LogoutFlow;
    ondeleted: () => void;
  }
  let { link, login, logout, ondeleted }: Props = $props();
  const { account, profileId } = $derived(link);

  let open: 'name' | 'password' | 'code' | 'everywhere' | 'delete' | undefined = $state();
  let notice = $state('');
  const close = (): void => (open = undefined);

  async function setListed(listed: boolean): Promise<void> {
    const id = profileId;
    const accounts = await openAccounts();
    await accounts.noteAccount(id, await callServer(editAccount, { listed }));
  }

  async function logOutAllDevices(): Promise<void> {
    const id = profileId;
    await callServer(logOutEverywhere, {});
    await logout.run(({ logOut }) => logOut(id));
  }

  async function remove(currentPassword: string): Promise<void> {
    const id = profileId;
    await callServer(deleteAccount, { currentPassword }).catch((error: unknown) => {
      // An earlier try worked, and its reply was lost.
      if (!failedWith(error, 'account-gone')) throw error;
    });
    await (await openAccounts()).unlink(id);
    ondeleted();
  }
</script>

<section class="panel stack">
  <h2 class="caption">{t('Your account')}</h2>
  <ServerSwitch
    label={t('Show me on the boards')}
    help={account.hidden
      ? t('An admin has hidden your name for now.')
      : t('Only your name, avatar and best games, without dates.')}
    checked={account.listed}
    change={setListed}
  />
  <ActionRow label={t('Change name')} onclick={() => (open = 'name')} />
  <ActionRow
    label={account.hasPassword ? t('Change password') : t('Set a password')}
    onclick={() => (open = 'password')}
  />
  <Notice text={notice} />
  <ActionRow label={t('New recovery code')} onclick={() => (open = 'code')} />
  <PinSetting {profileId} />
  <ActionRow label={t('Log out everywhere')} onclick={() => (open = 'everywhere')} />
  {#if account.admin}<ActionRow label={t('Admin')} onclick={() => goto(`${base}/admin`)} />{/if}
  <ActionRow label={t('Delete account')} isDangerous onclick={() => (open = 'delete')} />
</section>

{#if open === 'name'}
  <RenameDialog onclose={close} />
{:else if open === 'password'}
  <PasswordDialog {link} ondone={() => (notice = t('Your new password is set.'))} onclose={close} />
{:else if open === 'code'}
  <NewCodeDialog {account} {login} onclose={close} />
{:else if open === 'everywhere'}
  <ConfirmDialog
    title={t('Log out everywhere?')}
    action={t('Log out all devices')}
    proof="none"
    submit={logOutAllDevices}
    onclose={close}
  >
    <p>
      {t(
        'Every device logs out, this one too, and keeps its games. If someone else knows your password, change it instead.',
      )}
    </p>
  </ConfirmDialog>
{:else if open === 'delete'}
  <ConfirmDialog
    title={t('Delete your account?')}
    action={t('Delete for good')}
    proof={account.hasPassword ? 'password' : 'name'}
    isDangerous
    submit={remove}
    onclose={close}
  >
    <p>
      {t(
        'The server forgets your name, games and scores, and this cannot be undone. The games on this device stay here.',
      )}
    </p>
    <LedGroupsWarning />
  </ConfirmDialog>
{/if}
