<script lang="ts">
  import { plural, t } from '../../locales/text';
  import { nameKey } from '../../protocol/names';
  import { mayBeWhole, type ShortNames } from './short-names';

  /** `present` holds the keys of the names that the group has. */
  let { preview, present }: { preview: ShortNames; present: Set<string> } = $props();
  const { names, leftOut } = $derived(preview);
  const repeats = $derived(names.filter(({ name }) => present.has(nameKey(name))).length);
</script>

<ul class="names" aria-label={t('Preview')}>
  {#each names as { name, listedAs }, index (index)}
    {const isPresent = $derived(present.has(nameKey(name)))}
    <li class={{ isPresent }}>
      <bdi translate="no">{name}</bdi>
      {#if listedAs && listedAs !== name}
        <small class="quiet"><bdi translate="no">{listedAs}</bdi></small>
      {/if}
      {#if isPresent}<small class="quiet">{t('already here')}</small>{/if}
    </li>
  {/each}
</ul>
{#if names.some(({ name }) => mayBeWhole(name))}
  <p class="quiet">{t('A Chinese, Japanese or Korean name may be kept whole.')}</p>
{/if}
{#if repeats > 0}
  <p class="quiet">
    {t('Nobody is added twice. For another child of the same name, put a number after it.')}
  </p>
{/if}
{#if leftOut.length > 0}
  <p class="warning">
    {plural(
      leftOut.length,
      '{count} line is not a name, and is left out:',
      '{count} lines are not names, and are left out:',
    )}
  </p>
  <ul class="quiet lines">
    {#each leftOut as line, index (index)}<li><bdi translate="no">{line}</bdi></li>{/each}
  </ul>
{/if}

<style>
  .names {
    display: flex;
    flex-wrap: wrap;
    gap: 0.375rem;
  }
  .names li {
    padding: 0.25rem 0.625rem;
    border: 1px solid transparent;
    border-radius: 0.75rem;
    background: var(--key);
    overflow-wrap: anywhere;
  }
  .names .isPresent {
    border-color: var(--key);
    background: none;
  }
  p,
  .lines {
    font-size: 0.9375rem;
  }
  .warning {
    color: var(--warning);
  }
  .lines li {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>
