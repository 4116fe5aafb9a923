<script lang="ts">
  import ActionRow from '../../forms/ActionRow.svelte';
  import ConfirmDialog from '../../forms/ConfirmDialog.svelte';
  import Problem from '../../forms/Problem.svelte';
  import { callServer, Submission } from '../../forms/submission.svelte';
  import { t } from '../../locales/text';
  import { createLink, withdrawLink } from '../../protocol/groups';
  import Dialog from '../../ui/Dialog.svelte';
  import CopyField from '../../ui/fields/CopyField.svelte';
  import QrCode from '../../ui/QrCode.svelte';
  import { invitationLink } from '../addresses';
  import type { Roster } from '../roster';

  let { roster, reload }: { roster: Roster; reload: () => Promise<void> } = $props();
  const groupId = $derived(roster.group.id);
  const links = $derived(roster.links.filter(({ kind }) => kind === 'device'));
  const form = new Submission();
  let address: string | undefined = $state();
  let isWithdrawing = $state(false);
  const close = (): void => (address = undefined);

  async function show(): Promise<void> {
    await reload();
    const link = links.at(0) ?? (await callServer(createLink, { groupId, kind: 'device' })).link;
    address = invitationLink(link.code);
    await reload();
  }

  async function withdraw(): Promise<void> {
    for (const { id } of links) await callServer(withdrawLink, { groupId, linkId: id });
    await reload();
    close();
  }
</script>

<section class="panel stack" aria-labelledby="devices">
  <h2 id="devices" class="caption">{t('Shared tablets and computers')}</h2>
  <ActionRow
    label={t('Set up a group device')}
    help={links.length > 0 ? t('A link is open.') : t('Children log in on it with four pictures.')}
    onclick={() => form.run(show)}
  />
  <Problem text={form.problem} />
</section>

{#if isWithdrawing}
  <ConfirmDialog
    title={t('Withdraw the link?')}
    action={t('Withdraw the link')}
    proof="none"
    isDangerous
    submit={withdraw}
    onclose={() => (isWithdrawing = false)}
  >
    <p>
      {t(
        'At its next sync, each group device logs the children out and forgets their names. No game is lost.',
      )}
    </p>
  </ConfirmDialog>
{:else if address}
  <Dialog title={t('Set up a group device')} oncancel={close}>
    <p class="quiet">
      {t('Open this link on each device. It shows the children’s names, so keep it to yourself.')}
    </p>
    <div class="code"><QrCode text={address} label={t('QR code of the link')} /></div>
    <CopyField label={t('Link for a group device')} text={address} />
    <a class="key" href={address}>{t('Use this device')}</a>
    <button class="key primary" onclick={close}>{t('Done')}</button>
    <button class="key danger" onclick={() => (isWithdrawing = true)}>
      {t('Withdraw the link')}
    </button>
  </Dialog>
{/if}

<style>
  section {
    gap: 0.25rem;
  }
  .code {
    width: min(9rem, 100%);
    margin: auto;
  }
</style>
