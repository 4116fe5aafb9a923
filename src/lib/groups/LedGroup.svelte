<script lang="ts">
  import { base } from '$app/paths';
  import { page } from '$app/state';
  import { callServer } from '../forms/submission.svelte';
  import { inContext, t } from '../locales/text';
  import { readRoster } from '../protocol/groups';
  import AddPupils from './add/AddPupils.svelte';
  import { groupAddress } from './addresses';
  import Cards from './cards/Cards.svelte';
  import { Fetched } from './fetched.svelte';
  import FetchStatus from './FetchStatus.svelte';
  import GroupsPage from './GroupsPage.svelte';
  import Manage from './manage/Manage.svelte';

  let { id, accountId }: { id: string; accountId: string } = $props();

  // It holds every card's code, so the device keeps no copy.
  const fetched = new Fetched(() => callServer(readRoster, { id }));
  const roster = $derived(fetched.current);
  const view = $derived(page.url.searchParams.get('view'));
  const title = $derived.by(() => {
    if (!roster) return t('Families and classes');
    if (view === 'cards') return inContext('login cards', 'Cards');
    if (view === 'add') return roster.group.kind === 'class' ? t('Add pupils') : t('Add children');
    return roster.group.name;
  });
</script>

<GroupsPage
  {title}
  back={roster && view ? groupAddress(id) : `${base}/groups`}
  wide={view !== 'add'}
>
  <FetchStatus {fetched} />
  {#if roster && view === 'add'}
    <AddPupils {roster} reload={fetched.load} />
  {:else if roster && view === 'cards'}
    <Cards {roster} only={page.url.searchParams.get('pupil')} />
  {:else if roster}
    <Manage {roster} {accountId} reload={fetched.load} />
  {/if}
</GroupsPage>
