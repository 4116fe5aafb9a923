<script lang="ts">
  import { errors } from '../errors/errors.svelte';
  import { t } from '../locales/text';
  import Icon from '../ui/Icon.svelte';
  import { stage } from '../ui/stage.svelte';
  import { worker } from './worker.svelte';

  let dismissed: string[] = $state([]);
  const notice = $derived(
    [errors.cannotSave && 'storage', worker.hasUpdate && 'update'].find(
      (name) => name && !dismissed.includes(name),
    ),
  );
</script>

<aside aria-label={t('Notices')} aria-live="polite">
  {#if notice && stage.count === 0}
    <div class="panel">
      {#if notice === 'storage'}
        <p>
          {t('This device cannot save games: its storage is blocked or full. You can still play.')}
        </p>
      {:else}
        <p>{t('A new version is ready.')}</p>
        <button class="key" onclick={() => worker.takeUpdate()}>{t('Update')}</button>
      {/if}
      <button class="round" aria-label={t('Dismiss')} onclick={() => dismissed.push(notice)}>
        <Icon name="cross" />
      </button>
    </div>
  {/if}
</aside>

<style>
  /* In the page's flow, so that it covers nothing. */
  div {
    display: flex;
    align-items: center;
    gap: 0.25rem;
    width: min(100% - 1rem, 28rem);
    margin: max(0.5rem, env(safe-area-inset-top)) auto 0;
    padding-block: 0.5rem 0.625rem;
    padding-inline: 1rem 0.25rem;
    border: 2px solid var(--yellow);
  }
  p {
    flex: 1;
    min-width: 0;
    font-size: 0.9375rem;
  }
</style>
