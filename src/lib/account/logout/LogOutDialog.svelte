<script lang="ts">
  import { onDestroy } from 'svelte';
  import { plural, t } from '../../locales/text';
  import { listIds } from '../../protocol/sync';
  import { player } from '../../profiles/player.svelte';
  import { syncToEnd } from '../../sync/start';
  import Dialog from '../../ui/Dialog.svelte';
  import type { LogoutFlow } from './logout.svelte';
  import type { UnsyncedGames } from '../../storage/unsynced-games';
  import Problem from '../../forms/Problem.svelte';
  import RemoveDialog from './RemoveDialog.svelte';
  import { callServer, Submission } from '../../forms/submission.svelte';

  interface Props {
    unsynced: UnsyncedGames;
    logout: LogoutFlow;
    onclose: () => void;
  }
  let { unsynced, logout, onclose }: Props = $props();
  const { id } = player;
  const form = new Submission();
  const { waiting, refused, paused, removals, onlyHere } = $derived(unsynced);
  let step: 'asking' | 'checking' | 'unconfirmed' = $state('asking');
  let isClosed = false;

  onDestroy(() => (isClosed = true));

  class Unconfirmed extends Error {}

  async function keep(): Promise<void> {
    await logout.run(({ logOut }) => logOut(id));
    onclose();
  }

  /** A restored backup can lack games that once synced, so the server is asked afresh. */
  async function remove(): Promise<void> {
    step = 'checking';
    const listed = (await syncToEnd()) ? await callServer(listIds, {}).catch(() => null) : null;
    if (isClosed) return;
    try {
      await logout.run(async ({ isAllInAccount, removeProfile }) => {
        // In the transaction, since another tab may just have saved a game.
        if (!(await isAllInAccount(id, listed?.ids ?? []))) throw new Unconfirmed();
        await removeProfile(id);
      });
      onclose();
    } catch (error) {
      step = error instanceof Unconfirmed ? 'unconfirmed' : 'asking';
      if (step === 'asking') throw error;
    }
  }
</script>

{#if step === 'unconfirmed'}
  <RemoveDialog {unsynced} {logout} {onclose} />
{:else}
  <Dialog title={t('Keep your games on this device?')} oncancel={onclose}>
    {#if waiting > 0}
      <p>
        <strong>
          {plural(waiting, '{count} game is not synced yet.', '{count} games are not synced yet.')}
        </strong>
        {t('What you keep here syncs after your next login.')}
      </p>
    {/if}
    {#if refused > 0}
      <p>
        <strong>
          {plural(
            refused,
            'The server did not take {count} game.',
            'The server did not take {count} games.',
          )}
        </strong>
      </p>
    {/if}
    {#if paused > 0}
      <p>
        <strong>
          {plural(
            paused,
            '{count} paused game is only on this device.',
            '{count} paused games are only on this device.',
          )}
        </strong>
      </p>
    {/if}
    {#if removals > 0}
      <p>
        <strong>
          {plural(
            removals,
            'Your account still has {count} game that you removed.',
            'Your account still has {count} games that you removed.',
          )}
        </strong>
      </p>
    {/if}
    {#if onlyHere + removals === 0}
      <p class="quiet">{t('On a shared computer, remove them. Your account keeps its copy.')}</p>
    {/if}
    <Problem text={form.problem} />
    <p role="status" class={{ unseen: step !== 'checking' }}>
      {#if step === 'checking'}{t('Checking that your account has every game…')}{/if}
    </p>
    <button class="key primary" aria-disabled={form.isBusy} onclick={() => form.run(keep)}>
      {t('Keep and log out')}
    </button>
    <button class="key danger" aria-disabled={form.isBusy} onclick={() => form.run(remove)}>
      {t('Remove and log out')}
    </button>
    <button class="key" onclick={onclose}>{t('Cancel')}</button>
  </Dialog>
{/if}

<style>
  strong {
    color: var(--warning);
  }
  [aria-disabled='true'] {
    opacity: 0.6;
  }
</style>
