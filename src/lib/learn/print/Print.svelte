<script lang="ts">
  import { base } from '$app/paths';
  import { page } from '$app/state';
  import { LEARN_COLOUR } from '../../games/shared/ui/stage-names';
  import { t } from '../../locales/text';
  import { player } from '../../profiles/player.svelte';
  import ProfileChip from '../../profiles/ProfileChip.svelte';
  import { newLearner } from '../../stats/learn/learner';
  import { watchLearner } from '../../storage/learner.svelte';
  import Icon from '../../ui/Icon.svelte';
  import Page from '../../ui/Page.svelte';
  import Sheets from './Sheets.svelte';

  const stored = watchLearner(() => player.id);
</script>

<div class="prints" style:--accent={LEARN_COLOUR}>
  <Page title={t('Print')} wide>
    {#snippet header()}
      <header>
        <a class="round" href="{base}/learn" aria-label={t('Back to Learn')}>
          <Icon name="back" />
        </a>
        <h1>{t('Print')}</h1>
        <ProfileChip />
      </header>
    {/snippet}
    {#if stored.current || stored.hasFailed}
      <Sheets learner={stored.current ?? newLearner()} query={page.url.searchParams} />
    {/if}
  </Page>
</div>

<style>
  @import '../../ui/print.css';

  header {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.75rem;
  }
  h1 {
    flex: 1 1 auto;
    font-size: 1.75rem;
    overflow-wrap: anywhere;
  }
  @media print {
    header {
      display: none;
    }
  }
</style>
