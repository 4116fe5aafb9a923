<script lang="ts">
  import { goto } from '$app/navigation';
  import house from 'virtual:picture/house-with-garden';
  import school from 'virtual:picture/school';
  import FormDialog from '../forms/FormDialog.svelte';
  import FormField from '../forms/FormField.svelte';
  import { callServer, Submission } from '../forms/submission.svelte';
  import { inContext, plural, t } from '../locales/text';
  import { player } from '../profiles/player.svelte';
  import { listGroups, type Group } from '../protocol/groups';
  import { readLocal, writeLocal } from '../storage/local';
  import Picture from '../ui/Picture.svelte';
  import { groupAddress, reportAddress } from './addresses';
  import { createOnce } from './create-once';
  import { Fetched } from './fetched.svelte';
  import FetchStatus from './FetchStatus.svelte';
  import LeaveDialog from './LeaveDialog.svelte';
  import type { ListedGroup } from './roster';

  let { accountId }: { accountId: string } = $props();

  const PICTURES = { family: house, class: school };
  /** The last list leads to the reports that the device keeps for offline. */
  const copyKey = $derived(`groups.${accountId}.${player.id}`);
  const fetched = new Fetched(async () => {
    const key = copyKey;
    const { groups } = await callServer(listGroups, {});
    writeLocal(key, groups);
    return groups;
  });
  const groups = $derived(
    fetched.current ?? (fetched.isUnreachable ? readLocal<ListedGroup[]>(copyKey) : null),
  );

  const form = new Submission(['name']);
  let making: Group['kind'] | undefined = $state();
  let leaving: Group | undefined = $state.raw();
  let name = $state('');

  function begin(kind: Group['kind']): void {
    making = kind;
    form.clear();
  }

  async function create(kind: Group['kind']): Promise<void> {
    const group = await createOnce(callServer, { name, kind }, groups ?? []);
    await goto(groupAddress(group.id, 'add'));
  }

  function noteOn({ role, kind, pupils }: ListedGroup): string {
    if (role !== 'leader') return t('Its leaders see your arithmetic and time practised.');
    return kind === 'class'
      ? plural(pupils, '{count} pupil', '{count} pupils')
      : plural(pupils, '{count} child', '{count} children');
  }
</script>

{#each groups ?? [] as group (group.id)}
  <section class="panel stack" aria-label={group.name}>
    <header>
      <Picture src={PICTURES[group.kind]} size="2.5rem" />
      <div>
        <h2><bdi translate="no">{group.name}</bdi></h2>
        <p class="quiet">{noteOn(group)}</p>
      </div>
    </header>
    {#if group.role === 'leader'}
      <div class="row">
        <a class="key" href={reportAddress(group.id)}>{t('Report')}</a>
        <a class="key" href={groupAddress(group.id)}>{t('Manage')}</a>
      </div>
    {:else if group.boards || group.role === 'member'}
      <div class="row">
        {#if group.boards}<a class="key" href={reportAddress(group.id)}>{t('Boards')}</a>{/if}
        {#if group.role === 'member'}
          <button class="key" onclick={() => (leaving = group)}>{t('Leave')}</button>
        {/if}
      </div>
    {/if}
  </section>
{/each}
<FetchStatus {fetched} />

{#if fetched.current && !player.profile.alias}
  {#if fetched.current.length === 0}
    <p class="panel">
      {t(
        'See from your own phone who has practised, and who is stuck on what. Children log in with a card, and need no email or password.',
      )}
    </p>
  {/if}
  <div class={['row new', { isFirst: fetched.current.length === 0 }]}>
    <button class="key" onclick={() => begin('family')}>
      <Picture src={house} size="var(--picture)" />{t('New family')}
    </button>
    <button class="key" onclick={() => begin('class')}>
      <Picture src={school} size="var(--picture)" />{t('New class')}
    </button>
  </div>
{/if}

{#if making}
  {const kind = $derived(making)}
  <FormDialog
    title={kind === 'class' ? t('New class') : t('New family')}
    action={t('Create')}
    {form}
    submit={() => create(kind)}
    onclose={() => (making = undefined)}
  >
    <FormField
      label={inContext('of a thing', 'Name')}
      help={t('It is printed on the cards, and shown to those you invite.')}
      error={form.problemWith('name')}
      bind:value={name}
    />
  </FormDialog>
{:else if leaving}
  <LeaveDialog group={leaving} ondone={fetched.load} onclose={() => (leaving = undefined)} />
{/if}

<style>
  section {
    padding-bottom: 1rem;
  }
  header {
    display: flex;
    align-items: center;
    gap: 0.75rem;
    overflow-wrap: anywhere;
  }
  h2 {
    font-size: 1.25rem;
  }
  .new {
    --picture: 1.5rem;
    margin-top: 0.25rem;
  }
  .new .key {
    padding-inline: 0.5rem;
  }
  .isFirst .key {
    --picture: 4rem;
    flex-direction: column;
    padding-block: 1.25rem;
    font-size: 1.125rem;
  }
</style>
