<script lang="ts">
  import { base } from '$app/paths';
  import { untrack } from 'svelte';
  import { isActive } from '../storage/links';
  import { player } from '../storage/player.svelte';
  import { watch } from '../storage/watch.svelte';
  import { server } from '../sync/server.svelte';
  import Opening from '../ui/Opening.svelte';
  import AccountSettings from './AccountSettings.svelte';
  import ActionRow from './ActionRow.svelte';
  import { Entrance } from './entrance.svelte';
  import EntranceDialogs from './EntranceDialogs.svelte';
  import { holdingsOf } from './holdings';
  import LoginForm from './LoginForm.svelte';
  import LogOutDialog from './LogOutDialog.svelte';
  import Notice from './Notice.svelte';
  import ProfileCard from './ProfileCard.svelte';
  import RecoveryCode from './RecoveryCode.svelte';
  import RefusedGames from './RefusedGames.svelte';
  import RemoveDialog from './RemoveDialog.svelte';
  import RenameDialog from './RenameDialog.svelte';
  import Transfer from './transfer/Transfer.svelte';

  const entrance = new Entrance();
  const stored = watch(
    () => player.id,
    async ({ db }, id) => ({ link: await db.links.get(id), holdings: await holdingsOf(db, id) }),
  );
  const link = $derived(stored.current?.link);
  const holdings = $derived(stored.current?.holdings);
  const isLoaded = $derived(stored.current !== undefined || player.cannotSave);
  const { recovery } = $derived(entrance);

  let open: 'log-out' | 'name' | 'remove' | undefined = $state();
  let wasDeleted = $state(false);
  const close = (): void => (open = undefined);

  $effect(() => void untrack(() => server.check()));
</script>

<div class="columns">
  <div class="stack">
    <ProfileCard />
    <Notice
      text={wasDeleted && !link ? 'Your account is deleted. Your games are still here.' : ''}
    />
    {#if recovery && recovery.accountId === link?.account.id}
      <RecoveryCode code={recovery.code} ondone={() => (entrance.recovery = undefined)} />
    {/if}
    {#if isActive(link)}
      <a
        class="key primary"
        href="{base}/lobby"
        {@attach (offer) => void (entrance.hasJustEntered && !recovery && offer.focus())}
      >
        Play together in the lobby
      </a>
    {:else if server.state === 'none'}
      <p class="panel">
        Accounts and rooms need a server, and this copy of Pocketwits has none. Every game works,
        and is saved on this device.
      </p>
    {:else if isLoaded}
      {#key player.id}<LoginForm {entrance} {link} />{/key}
    {:else}
      <Opening what="your profile" />
    {/if}
    {#if link?.token}<button class="key" onclick={() => (open = 'log-out')}>Log out</button>{/if}
    <RefusedGames />
  </div>

  {#if stored.current}
    <div class="stack">
      {#if isActive(link)}
        <AccountSettings {link} {entrance} ondeleted={() => (wasDeleted = true)} />
      {/if}
      <Transfer />
      {#if !link?.token}
        <section class="panel stack">
          <h2 class="caption">This player</h2>
          {#if !link}<ActionRow label="Change name" onclick={() => (open = 'name')} />{/if}
          <ActionRow
            label="Remove from this device"
            isDangerous
            onclick={() => (open = 'remove')}
          />
        </section>
      {/if}
    </div>
  {/if}
</div>

<EntranceDialogs {entrance} />
{#if open === 'name'}
  <RenameDialog onclose={close} />
{:else if open === 'log-out' && holdings}
  <LogOutDialog {holdings} onclose={close} />
{:else if open === 'remove' && holdings}
  <RemoveDialog {holdings} onclose={close} />
{/if}

<style>
  .columns {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.875rem 1rem;
  }
  .columns > div {
    gap: 0.875rem;
  }
  @media (min-width: 48rem) {
    .columns {
      grid-template-columns: repeat(2, minmax(0, 1fr));
    }
  }
</style>
