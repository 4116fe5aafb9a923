<script lang="ts">
  import { goto } from '$app/navigation';
  import { onMount, tick, untrack } from 'svelte';
  import { plural, t } from '../../locales/text';
  import { MIN_PASSWORD_LENGTH } from '../../protocol/account';
  import type { AccountLink } from '../../storage/database';
  import { server } from '../../sync/server.svelte';
  import type { LoginFlow } from './login.svelte';
  import { handleCallback, isCallback, redirectToProvider } from './oauth';
  import Problem from '../../forms/Problem.svelte';
  import RecoverDialog from './RecoverDialog.svelte';
  import { refuse, Submission } from '../../forms/submission.svelte';
  import FormField from '../../forms/FormField.svelte';

  let { login, link }: { login: LoginFlow; link: AccountLink | undefined } = $props();

  const form = new Submission(['name', 'password']);
  let name = $state(untrack(() => (link?.account.pupil ? '' : link?.account.name)) ?? '');
  let password = $state('');
  let isRecovering = $state(false);
  /** A password manager offers and saves a new password only in a form that is marked for one. */
  let isSigningUp = $state(false);
  let element: HTMLFormElement;
  const hasCard = $derived(link?.account.pupil !== undefined);
  const isSignUpOpen = $derived(server.info?.signUpOpen !== false);

  onMount(() => {
    const query = new URLSearchParams(location.search);
    if (!isCallback(query)) return;
    void form.run(async () => {
      // A code works once, so a reload must not bring it back.
      await goto(location.pathname, { replaceState: true });
      await handleCallback(query, login);
    });
  });

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    void form.run(() => {
      if (isSigningUp) return login.signUp(name, password);
      if (name.trim() && !password) refuse('password', t('Type your password.'));
      return login.logIn(name, password);
    });
  }

  /** Turns the form into the other one, and sends it if the player has already filled it in. */
  async function changeForm(): Promise<void> {
    if (form.isBusy) return;
    // What a password manager filled in is some other account's.
    if (!isSigningUp && element.querySelector('input:autofill')) [name, password] = ['', ''];
    isSigningUp = !isSigningUp;
    form.clear();
    await tick();
    if (name && password) element.requestSubmit();
    else element.querySelectorAll('input')[name ? 1 : 0].focus();
  }
</script>

{#snippet card()}
  <button type="button" class={['key', { primary: hasCard }]} onclick={() => (login.card = '')}>
    {t('I have a card')}
  </button>
{/snippet}

<form
  bind:this={element}
  class="panel stack"
  aria-label={t('Log in or sign up')}
  aria-busy={form.isBusy}
  onsubmit={submit}
>
  <p>
    {#if isSigningUp}
      {t('Choose a username and a password for your new account. It needs no email.')}
    {:else if link?.halt === 'account-gone' && hasCard}
      {t(
        'Your card no longer works. Your games are safe here. Ask for a new card to take them along.',
      )}
    {:else if link?.halt === 'account-gone'}
      {t(
        'This account is no longer on the server. Your games are safe here, and a new account can take them along.',
      )}
    {:else if link?.token}
      {t('Log in again to go on syncing. Your games are safe on this device.')}
    {:else if link}
      {t('You are logged out. Your games are still on this device.')}
    {:else}
      {t('An account keeps your games safe, on all your devices. It needs no email.')}
    {/if}
  </p>
  {#if hasCard}{@render card()}{/if}
  <FormField
    label={t('Username')}
    autocomplete="username"
    help={t('Others see it, so leave out your real name.')}
    error={form.problemWith('name')}
    bind:value={name}
  />
  <FormField
    label={t('Password')}
    autocomplete={isSigningUp ? 'new-password' : 'current-password'}
    help={plural(
      MIN_PASSWORD_LENGTH,
      'At least {count} character.',
      'At least {count} characters.',
    )}
    error={form.problemWith('password')}
    bind:value={password}
  />
  <Problem text={form.problem} />
  <button class={['key', { primary: !hasCard }]}>
    {isSigningUp ? t('Create account') : t('Log in')}
  </button>
  <div class="row">
    {#if isSigningUp || isSignUpOpen}
      <button type="button" class="key" onclick={changeForm}>
        {isSigningUp ? t('Log in') : t('Create account')}
      </button>
    {/if}
    {#if !hasCard && !isSigningUp}{@render card()}{/if}
  </div>
  {#if !isSignUpOpen}<p class="quiet">{t('This server takes no new accounts just now.')}</p>{/if}
  {#each server.info?.providers ?? [] as { id, label } (id)}
    <button
      type="button"
      class="key"
      onclick={() => form.run(() => redirectToProvider(id, login.nextPage()))}
    >
      {t('Continue with {provider}', { provider: label })}
    </button>
  {/each}
  <button type="button" class="link" onclick={() => (isRecovering = true)}>
    {t('Forgot your password?')}
  </button>
</form>

{#if isRecovering}
  <RecoverDialog {login} bind:name onclose={() => (isRecovering = false)} />
{/if}

<style>
  form {
    gap: 0.75rem;
    padding-bottom: 0.25rem;
  }
  [aria-busy='true'] .key {
    opacity: 0.6;
  }
  .row > .key {
    padding-inline: 0.5rem;
  }
  .link {
    justify-self: center;
    margin-top: -0.375rem;
  }
</style>
