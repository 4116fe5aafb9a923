<script lang="ts" generics="Draft extends Settings">
  import { base } from '$app/paths';
  import { tick } from 'svelte';
  import { safeParse } from 'valibot';
  import type { Settings } from '../../../engine/record';
  import type { Rules } from '../../../engine/rules';
  import Sentence from '../../../locales/Sentence.svelte';
  import { inContext, plural, t } from '../../../locales/text';
  import CopyField from '../../../ui/fields/CopyField.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import TextField from '../../../ui/fields/TextField.svelte';
  import Icon from '../../../ui/Icon.svelte';
  import type { PreferenceProps } from '../../game';
  import { settingsToQuery } from './settings-query';

  const LONGEST_NAME = 30;
  const MOST_SAVED = 30;

  /** Saves a form's settings under a name, brings them back, and shares them as a link. */
  let {
    rules,
    draft = $bindable(),
    preferences,
    setPreference,
  }: PreferenceProps & { rules: Rules; draft: Draft } = $props();

  const prefix = $derived(`${rules.id}.saved.` as const);
  /** What was just removed, by name. Its row stays, so that no other moves under the finger. */
  let removed: Map<string, Settings> = $state.raw(new Map());
  const rows = $derived(
    Object.entries(preferences)
      .filter(([field]) => field.startsWith(prefix))
      .map(([field, value]) => ({
        name: field.slice(prefix.length),
        settings: value as Settings | null,
      }))
      .filter(({ name, settings }) => settings || removed.has(name)),
  );
  const saved = $derived(rows.filter(({ settings }) => settings));
  const parsed = $derived(safeParse(rules.settings, draft));

  let open: 'save' | 'share' | null = $state(null);
  let name = $state('');
  let error = $state('');

  function problemWith(chosen: string): string {
    if (!chosen || chosen.length > LONGEST_NAME)
      return plural(LONGEST_NAME, 'Use 1 to {count} letter.', 'Use 1 to {count} letters.');
    if (saved.some((entry) => entry.name === chosen))
      return t('You have a game with that name. Pick another.');
    if (saved.length < MOST_SAVED) return '';
    return plural(
      MOST_SAVED,
      'You have {count} saved game. Remove one first.',
      'You have {count} saved games. Remove one first.',
    );
  }

  function save(event: SubmitEvent): void {
    event.preventDefault();
    error = problemWith(name.trim());
    if (error || !parsed.success) return;
    setPreference(`${prefix}${name.trim()}`, parsed.output);
    // Else an undo could take the list past its limit.
    if (saved.length + removed.size > MOST_SAVED) removed = new Map();
    open = null;
  }

  function askName(): void {
    [open, name, error] = ['save', '', ''];
  }

  /** With null, it removes the game. The focus moves to the button that takes this back. */
  async function change(name: string, settings: Settings | null, event: Event): Promise<void> {
    const row = (event.currentTarget as Element).closest('li');
    const before = preferences[`${prefix}${name}`] as Settings | null;
    if (before) removed = new Map([...removed, [name, before]]);
    setPreference(`${prefix}${name}`, settings);
    await tick();
    row?.querySelector('button')?.focus();
  }
</script>

<div class="row">
  <button class="key" disabled={!parsed.success} onclick={askName}>{t('Save as…')}</button>
  <button class="key" disabled={!parsed.success} onclick={() => (open = 'share')}>
    {t('Share link')}
  </button>
</div>

{#if rows.length > 0}
  <ul aria-label={t('Saved games')}>
    {#each rows as entry (entry.name)}
      <li>
        {#if entry.settings}
          <button
            class="name"
            translate="no"
            onclick={() => (draft = { ...draft, ...entry.settings })}
          >
            <bdi>{entry.name}</bdi>
          </button>
          <button
            class="round quiet"
            aria-label={t('Remove {name}', { name: entry.name })}
            onclick={(event) => change(entry.name, null, event)}
          >
            <Icon name="cross" />
          </button>
        {:else}
          <span class="name quiet">
            <Sentence text={t('“{name}” is removed.')} parts={{ name: entry.name }} />
          </span>
          <button
            class="link"
            aria-label={t('Undo removing {name}', { name: entry.name })}
            onclick={(event) => change(entry.name, removed.get(entry.name) ?? null, event)}
          >
            {t('Undo')}
          </button>
        {/if}
      </li>
    {/each}
  </ul>
{/if}

{#if open === 'save'}
  <Dialog title={t('Save this game')} oncancel={() => (open = null)}>
    <form class="stack" onsubmit={save}>
      <TextField label={inContext('of a thing', 'Name')} {error} bind:value={name} />
      <button class="key primary">{t('Save')}</button>
      <button type="button" class="key" onclick={() => (open = null)}>{t('Cancel')}</button>
    </form>
  </Dialog>
{:else if open === 'share' && parsed.success}
  <Dialog title={t('Share this game')} oncancel={() => (open = null)}>
    <p class="quiet">{t('This link opens the game with these settings.')}</p>
    <CopyField
      label={t('Link')}
      text="{location.origin}{base}/{rules.id}?{settingsToQuery(parsed.output)}"
    />
    <button class="key primary" onclick={() => (open = null)}>{t('Done')}</button>
  </Dialog>
{/if}

<style>
  li {
    display: flex;
    align-items: center;
    border-top: 1px solid var(--key);
  }
  ul {
    margin-top: 0.25rem;
  }
  .link {
    /* Keeps clear of where the cross was, so that a second tap does not undo the first. */
    margin-inline-end: 2.75rem;
    padding-inline: 0.5rem;
    color: var(--accent);
    font-weight: 900;
  }
  button.name {
    min-height: 2.75rem;
  }
  .name {
    flex: 1;
    font-weight: 800;
    text-align: start;
    overflow-wrap: anywhere;
  }
</style>
