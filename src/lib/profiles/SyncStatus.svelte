<script lang="ts">
  import { base } from '$app/paths';
  import { errors } from '../errors/errors.svelte';
  import { t } from '../locales/text';
  import { player } from './player.svelte';
  import { watch } from '../storage/watch.svelte';
  import Words from '../ui/Words.svelte';
  import { transfer } from '../sync/progress.svelte';
  import { statusOf } from './sync-status';

  const summary = watch(
    () => player.id,
    ({ syncSummary }, profileId) => syncSummary(profileId),
  );
  const text = $derived.by(() => {
    if (errors.cannotSave) return t('Not saved on this device');
    return statusOf(summary.current, transfer.progress);
  });
  const link = $derived(summary.current?.link);
</script>

<span data-testid="sync-status" role="status">
  {#if link?.token && link.halt === 'token-expired'}
    <a href="{base}/account"><Words {text} /></a>
  {:else}
    <Words {text} />
  {/if}
</span>

<style>
  a {
    display: inline-block;
    padding-block: 0.75rem;
    color: var(--warning);
  }
</style>
