<script lang="ts">
  import { goto } from '$app/navigation';
  import { base } from '$app/paths';
  import { page } from '$app/state';
  import { onDestroy, untrack } from 'svelte';
  import school from 'virtual:picture/school';
  import { errors } from '../errors/errors.svelte';
  import { t } from '../locales/text';
  import { isActive } from '../storage/profiles/links';
  import { gateHooks } from '../profiles/gate-hooks.svelte';
  import { dropLoginLanguage } from '../profiles/language/login.svelte';
  import LoginLanguage from '../profiles/language/LoginLanguage.svelte';
  import { player } from '../profiles/player.svelte';
  import { watch } from '../storage/watch.svelte';
  import { accountRepository } from '../sync/account-repository';
  import { server } from '../sync/server.svelte';
  import Opening from '../ui/Opening.svelte';
  import RowLink from '../ui/RowLink.svelte';
  import AccountSettings from './AccountSettings.svelte';
  import ActionRow from '../forms/ActionRow.svelte';
  import { LoginFlow } from './login/login.svelte';
  import LoginDialogs from './login/LoginDialogs.svelte';
  import { LogoutFlow } from './logout/logout.svelte';
  import LoginForm from './login/LoginForm.svelte';
  import LogOutDialog from './logout/LogOutDialog.svelte';
  import NewCodeDialog from './NewCodeDialog.svelte';
  import NextPlayerDialog from './logout/NextPlayerDialog.svelte';
  import Notice from '../forms/Notice.svelte';
  import ProfileCard from './ProfileCard.svelte';
  import RecoveryCode from './login/RecoveryCode.svelte';
  import RefusedGames from './RefusedGames.svelte';
  import RemoveDialog from './logout/RemoveDialog.svelte';
  import RenameDialog from './RenameDialog.svelte';
  import Transfer from './transfer/Transfer.svelte';
  import { hasUnsavedCode } from '../storage/profiles/unsaved-code';

  const login = new LoginFlow();
  const logout = new LogoutFlow();
  const stored = watch(
    () => player.id,
    async ({ linkOf, use }, id) => ({
      link: await linkOf(id),
      unsynced: await use(accountRepository).unsyncedGames(id),
    }),
  );
  const link = $derived(stored.current?.link);
  const isPupil = $derived(link?.account.pupil !== undefined);
  const unsynced = $derived(stored.current?.unsynced);
  const isLoaded = $derived(stored.current !== undefined || stored.hasFailed || errors.cannotSave);
  const code = $derived(
    link && login.recovery?.accountId === link.account.id && login.recovery.code,
  );

  let open: 'log-out' | 'name' | 'remove' | 'code' | undefined = $state();
  let wasDeleted = $state(false);
  const close = (): void => (open = undefined);

  onDestroy(dropLoginLanguage);

  $effect(() => void untrack(() => server.check()));

  $effect(() => {
    const card = new URLSearchParams(page.url.hash.slice(1)).get('card');
    if (card && isLoaded) void untrack(() => scan(card));
  });

  /** The code leaves the address first, so that Back cannot log the next child in with it. */
  async function scan(card: string): Promise<void> {
    await goto(location.pathname + location.search, { replaceState: true });
    login.card = card;
  }

  /** On a group device a pupil's login stays behind the pictures, so that their games still sync. */
  function logOut(): void {
    if (isPupil && gateHooks.endTurn) gateHooks.endTurn();
    else open = 'log-out';
  }

  // A dialog is about the player for whom it was opened.
  $effect(() => {
    void player.id;
    close();
  });
</script>

<div class="columns">
  <div class="stack">
    <ProfileCard />
    <Notice
      text={wasDeleted && !link ? t('Your account is deleted. Your games are still here.') : ''}
    />
    {#if code}
      <RecoveryCode {code} ondone={() => login.confirmCode()} />
    {:else if isActive(link) && !isPupil && hasUnsavedCode(link)}
      <section class="panel stack offer">
        <p>
          {t(
            'You have not saved a recovery code. It is your way back in if you forget your password.',
          )}
        </p>
        <button class="key" onclick={() => (open = 'code')}>{t('Get a recovery code')}</button>
      </section>
    {/if}
    {#if isActive(link)}
      {#if !code}<a class="key primary" href="{base}/lobby">
          {t('Play together in the lobby')}
        </a>{/if}
    {:else if server.state === 'none'}
      <p class="panel">
        {t(
          'Accounts and rooms need a server, and this copy of Pocketwits has none. Every game works, and is saved on this device.',
        )}
      </p>
    {:else if isLoaded}
      {#key player.id}<LoginForm {login} {link} />{/key}
      <LoginLanguage />
    {:else}
      <Opening text={t('Opening your profile…')} />
    {/if}
    {#if link?.token}<button class="key" onclick={logOut}>
        {t('Log out')}
      </button>{/if}
    <RefusedGames />
  </div>

  {#if stored.current}
    <div class="stack">
      {#if isPupil ? isActive(link) : server.state !== 'none'}
        <div class="panel">
          <RowLink
            href="{base}/groups"
            picture={school}
            title={isPupil ? t('Your family or class') : t('Families and classes')}
          >
            {isPupil
              ? t('Its leader looks after your name and your card.')
              : t('For parents and teachers.')}
          </RowLink>
        </div>
      {/if}
      {#if isActive(link) && !isPupil}
        <AccountSettings {link} {login} {logout} ondeleted={() => (wasDeleted = true)} />
      {/if}
      {#key player.id}<Transfer />{/key}
      {#if !link?.token}
        <section class="panel stack">
          <h2 class="caption">{t('This player')}</h2>
          {#if !link}<ActionRow label={t('Change name')} onclick={() => (open = 'name')} />{/if}
          <ActionRow
            label={t('Remove from this device')}
            isDangerous
            onclick={() => (open = 'remove')}
          />
        </section>
      {/if}
    </div>
  {/if}
</div>

<LoginDialogs {login} />
{#if open === 'name'}
  <RenameDialog onclose={close} />
{:else if open === 'log-out' && unsynced}
  <LogOutDialog {unsynced} {logout} onclose={close} />
{:else if open === 'remove' && unsynced}
  <RemoveDialog {unsynced} {logout} onclose={close} />
{:else if open === 'code' && link}
  <NewCodeDialog account={link.account} {login} onclose={close} />
{/if}
{#if logout.guestId}<NextPlayerDialog {logout} />{/if}

<style>
  .columns {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.875rem 1rem;
  }
  .columns > div {
    gap: 0.875rem;
  }
  .offer {
    padding-bottom: 1rem;
    border: 2px solid var(--warning);
  }
  @media (min-width: 48rem) {
    .columns {
      grid-template-columns: repeat(2, minmax(0, 1fr));
    }
  }
</style>
