<script lang="ts">
  import ActionRow from '../../forms/ActionRow.svelte';
  import ConfirmDialog from '../../forms/ConfirmDialog.svelte';
  import Problem from '../../forms/Problem.svelte';
  import { callServer, Submission } from '../../forms/submission.svelte';
  import { t } from '../../locales/text';
  import { createLink, removeFromGroup, withdrawLink, type GroupLink } from '../../protocol/groups';
  import { avatarUrl } from '../../ui/avatars';
  import Dialog from '../../ui/Dialog.svelte';
  import CopyField from '../../ui/fields/CopyField.svelte';
  import Picture from '../../ui/Picture.svelte';
  import QrCode from '../../ui/QrCode.svelte';
  import { invitationLink } from '../addresses';
  import type { Roster } from '../roster';

  interface Props {
    roster: Roster;
    accountId: string;
    reload: () => Promise<void>;
  }
  let { roster, accountId, reload }: Props = $props();
  const { group, leaders, members, links } = $derived(roster);

  const form = new Submission();
  let removing: Roster['members'][number] | undefined = $state.raw();
  let shown: GroupLink | undefined = $state.raw();

  const linksOf = (kind: GroupLink['kind']): GroupLink[] =>
    links.filter((link) => link.kind === kind);

  /** One link of each kind is open at a time, so that withdrawing it leaves none. */
  async function invite(kind: GroupLink['kind']): Promise<void> {
    // A leader's link may have been used since the page opened.
    await reload();
    shown = linksOf(kind).at(0) ?? (await callServer(createLink, { groupId: group.id, kind })).link;
    await reload();
  }

  async function withdraw(link: GroupLink): Promise<void> {
    await callServer(withdrawLink, { groupId: group.id, linkId: link.id });
    await reload();
    shown = undefined;
  }

  async function remove(id: string): Promise<void> {
    await callServer(removeFromGroup, { groupId: group.id, accountId: id });
    await reload();
  }

  const withdrawing = new Submission();
</script>

{#snippet people(list: Roster['members'])}
  {#each list as person (person.id)}
    <div class="person">
      <Picture src={avatarUrl(person.avatar)} size="1.75rem" />
      <span class="name"><bdi translate="no">{person.name}</bdi></span>
      {#if person.id !== accountId}
        <button
          class="link"
          aria-label={t('Remove {name}', { name: person.name })}
          onclick={() => (removing = person)}
        >
          {t('Remove')}
        </button>
      {/if}
    </div>
  {/each}
{/snippet}

<section class="panel stack" aria-labelledby="leaders">
  <h2 id="leaders" class="caption">{t('Leaders')}</h2>
  {@render people(leaders)}
  <ActionRow
    label={t('Invite a leader')}
    help={linksOf('leader').length > 0 ? t('A link is open.') : undefined}
    onclick={() => form.run(() => invite('leader'))}
  />
</section>
<Problem text={form.problem} />
<section class="panel stack" aria-labelledby="members">
  <h2 id="members" class="caption">{t('Members with their own account')}</h2>
  {@render people(members)}
  <ActionRow
    label={t('Invite a member')}
    help={linksOf('member').length > 0 ? t('A link is open.') : undefined}
    onclick={() => form.run(() => invite('member'))}
  />
</section>

{#if shown}
  {const link = $derived(shown)}
  <Dialog
    title={link.kind === 'leader' ? t('Invite a leader') : t('Invite a member')}
    oncancel={() => (shown = undefined)}
  >
    <p class="quiet">
      {link.kind === 'leader'
        ? t(
            'This link works once. Whoever uses it can do all that you can, so send it to one adult.',
          )
        : t('Anyone with an account can join by this link, until you withdraw it.')}
    </p>
    <div class="code">
      <QrCode text={invitationLink(link.code)} label={t('QR code of the invitation')} />
    </div>
    <CopyField label={t('Invitation link')} text={invitationLink(link.code)} />
    <Problem text={withdrawing.problem} />
    <button class="key primary" onclick={() => (shown = undefined)}>{t('Done')}</button>
    <button class="key danger" onclick={() => withdrawing.run(() => withdraw(link))}>
      {t('Withdraw the link')}
    </button>
  </Dialog>
{:else if removing}
  {const { id, name } = $derived(removing)}
  <ConfirmDialog
    title={t('Remove {name}?', { name })}
    action={t('Remove')}
    proof="none"
    isDangerous
    submit={() => remove(id)}
    onclose={() => (removing = undefined)}
  >
    <p>
      {t('They keep their account and their games.')}
      {leaders.some((leader) => leader.id === id)
        ? t(
            'Any card that they printed works until you make a new one, and a group device until you withdraw its link.',
          )
        : t('To stop them from joining again, withdraw the link too.')}
    </p>
  </ConfirmDialog>
{/if}

<style>
  section {
    gap: 0.25rem;
  }
  .person {
    display: flex;
    align-items: center;
    gap: 0.75rem;
    min-height: 2.75rem;
  }
  .name {
    margin-inline-end: auto;
    overflow-wrap: anywhere;
  }
  .code {
    width: min(10rem, 100%);
    margin: auto;
  }
</style>
