<script lang="ts">
  import Notice from '../../forms/Notice.svelte';
  import { t } from '../../locales/text';
  import type { Pupil } from '../../protocol/groups';
  import { avatarUrl } from '../../ui/avatars';
  import Icon from '../../ui/Icon.svelte';
  import Picture from '../../ui/Picture.svelte';
  import { groupAddress, reportAddress } from '../addresses';
  import type { Roster } from '../roster';
  import GroupDevices from './GroupDevices.svelte';
  import GroupSettings from './GroupSettings.svelte';
  import People from './People.svelte';
  import PupilDialog from './PupilDialog.svelte';

  interface Props {
    roster: Roster;
    accountId: string;
    reload: () => Promise<void>;
  }
  let { roster, accountId, reload }: Props = $props();
  const { group, pupils, members } = $derived(roster);
  const isClass = $derived(group.kind === 'class');

  let opened: Pupil | undefined = $state.raw();
  let notice = $state('');

  function open(pupil: Pupil): void {
    [opened, notice] = [pupil, ''];
  }

  async function onchange(sentence: string): Promise<void> {
    await reload();
    notice = sentence;
  }
</script>

<div class="columns">
  <div class="stack">
    {#if pupils.length + members.length > 0}
      <a class="key primary" href={reportAddress(group.id)}>{t('Report')}</a>
    {/if}
    <div class="row">
      <a
        class={['key', { primary: pupils.length + members.length === 0 }]}
        href={groupAddress(group.id, 'add')}
      >
        {isClass ? t('Add pupils') : t('Add children')}
      </a>
      {#if pupils.length > 0}
        <a class="key" href={groupAddress(group.id, 'cards')}>{t('Print cards')}</a>
      {/if}
    </div>
    <Notice text={notice} />
    <section class="panel" aria-labelledby="pupils">
      <h2 id="pupils" class="caption">{isClass ? t('Pupils') : t('Children')}</h2>
      {#if pupils.length === 0}
        <p class="quiet">{t('Each child that you add will show here.')}</p>
      {:else}
        <ul>
          {#each pupils as pupil (pupil.id)}
            <li>
              <button onclick={() => open(pupil)}>
                <Picture src={avatarUrl(pupil.avatar)} size="1.75rem" />
                <span class="name"><bdi translate="no">{pupil.name}</bdi></span>
                <Icon name="forward" />
              </button>
            </li>
          {/each}
        </ul>
      {/if}
    </section>
  </div>
  <div class="stack">
    <GroupDevices {roster} {reload} />
    <People {roster} {accountId} {reload} />
    <GroupSettings {roster} {reload} />
  </div>
</div>

{#if opened}
  <PupilDialog
    {group}
    pupil={opened}
    hasDevices={roster.links.some(({ kind }) => kind === 'device')}
    {onchange}
    onclose={() => (opened = undefined)}
  />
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
  h2 {
    margin-bottom: 0.375rem;
  }
  button {
    display: flex;
    align-items: center;
    gap: 0.75rem;
    width: 100%;
    min-height: 2.75rem;
    border-radius: 0.5rem;
    color: var(--quiet);
    text-align: start;
  }
  .name {
    margin-inline-end: auto;
    color: var(--text);
    font-weight: 800;
    overflow-wrap: anywhere;
  }
  @media (min-width: 48rem) {
    .columns {
      grid-template-columns: repeat(2, minmax(0, 1fr));
    }
  }
</style>
