<script lang="ts">
  import { onMount } from 'svelte';
  import { LANGUAGES } from '../../locales/languages';
  import { t } from '../../locales/text';
  import Icon from '../../ui/Icon.svelte';
  import { loadLanguage, shownLanguage } from './switch';

  /** `onchoose` is called only once the language is on the device. */
  let { onchoose, isSmall = false }: { onchoose: (tag: string) => void; isSmall?: boolean } =
    $props();

  const NAMES: Partial<Record<string, string>> = LANGUAGES;
  const id = $props.id();

  let built: string[] = $state.raw([]);
  let loading: string | undefined = $state();
  let missing: string | undefined = $state();
  const shown = $derived(shownLanguage());
  const tags = $derived(
    [...new Set([...Object.keys(NAMES), shown])].filter(
      (tag) => tag === shown || built.includes(tag),
    ),
  );

  onMount(() => {
    built = window.pageText.languages;
    return () => (loading = undefined);
  });

  async function choose(tag: string): Promise<void> {
    [loading, missing] = [tag, undefined];
    const isLoaded = await loadLanguage(tag);
    if (loading !== tag) return;
    loading = undefined;
    if (isLoaded) onchoose(tag);
    else missing = tag;
  }
</script>

<div class={{ isSmall }}>
  <div class="choice">
    <!-- For whoever cannot read the label. -->
    <svg viewBox="0 0 24 24" aria-hidden="true">
      <circle cx="12" cy="12" r="9" /><ellipse cx="12" cy="12" rx="4" ry="9" /><path d="M3 12h18" />
    </svg>
    <label for={id} class={{ unseen: isSmall }}>{t('Language')}</label>
    <select {id} data-testid="language" bind:value={() => loading ?? shown, choose}>
      {#each tags as tag (tag)}
        <option value={tag} lang={tag} translate="no" data-verbatim>{NAMES[tag] ?? tag}</option>
      {/each}
    </select>
    <Icon name="down" />
  </div>
  {#if missing}
    <p class="problem" role="alert" {@attach (line) => line.scrollIntoView({ block: 'nearest' })}>
      {t('{language} is not on this device yet. Go online, and choose it again.', {
        language: NAMES[missing] ?? missing,
      })}
    </p>
  {/if}
</div>

<style>
  .choice {
    position: relative;
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    column-gap: 0.5rem;
  }
  svg {
    width: 1.375rem;
    fill: none;
    stroke: currentColor;
    stroke-width: 1.75;
    pointer-events: none;
  }
  select {
    flex: 1 1 6rem;
    min-width: 0;
    height: 2.75rem;
    padding-block: 0;
    padding-inline: 0.75rem 2.25rem;
    border: 1px solid transparent;
    border-radius: var(--radius);
    background: var(--key);
    font-weight: 900;
    text-overflow: ellipsis;
    appearance: none;
    cursor: pointer;
  }
  .choice > :global(svg:last-child) {
    position: absolute;
    inset-inline-end: 0.625rem;
    inset-block-end: calc(1.375rem - 0.625em);
    pointer-events: none;
  }
  label {
    margin-inline-end: 0.25rem;
  }
  p {
    margin-top: 0.5rem;
  }
  .isSmall {
    color: var(--quiet);
    text-align: center;
  }
  .isSmall .choice {
    width: fit-content;
    max-width: 100%;
    margin-inline: auto;
  }
  .isSmall svg {
    position: absolute;
    inset-inline-start: 0.75rem;
  }
  .isSmall select {
    flex: auto;
    padding-inline-start: 2.625rem;
    background: var(--surface);
    font-weight: 600;
    field-sizing: content;
  }
</style>
