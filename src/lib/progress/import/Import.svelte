<script lang="ts">
  import { onMount, tick } from 'svelte';
  import type { GameRecord } from '../../engine/record';
  import { errors } from '../../errors/errors.svelte';
  import { isStorageFailure } from '../../errors/storage-failure';
  import type { Importer, Reading } from '../../games/importers';
  import { plural, t } from '../../locales/text';
  import { player } from '../../profiles/player.svelte';
  import { storage } from '../../storage/device-storage';
  import { historyRepository } from '../../storage/repositories/history';
  import Dialog from '../../ui/Dialog.svelte';
  import Words from '../../ui/Words.svelte';
  import ImportFolders from './ImportFolders.svelte';
  import ImportPreview from './ImportPreview.svelte';
  import type { HistoryCache } from '../history/history-cache';

  const LARGEST_MB = 20;

  interface Props {
    importer: Importer;
    historyCache: HistoryCache;
    onimport: (game: string) => void;
  }
  let { importer, historyCache, onimport }: Props = $props();

  let input: HTMLInputElement;
  let file: File | undefined;
  let reading: Reading | undefined = $state.raw();
  let removed = $state.raw(new Set<string>());
  let isSaving = $state(false);
  let status = $state('');

  let section: HTMLElement | undefined = $state();
  let isRequested = $state(false);
  const isShown = $derived(
    isRequested || historyCache.settings.some(({ game }) => game === importer.game),
  );

  onMount(() => {
    if (new URLSearchParams(location.search).has('import')) void reveal();
  });

  async function reveal(): Promise<void> {
    isRequested = true;
    await tick();
    section?.focus({ preventScroll: true });
    section?.scrollIntoView({ block: 'center' });
  }

  function fail(problem: string): Reading {
    return { kind: 'problem', problem };
  }

  async function read(answer?: string): Promise<Reading | undefined> {
    if (!file) return undefined;
    if (file.size > LARGEST_MB * 1e6) {
      return fail(
        t('This file is over {size} MB, which is too large for a history. Is it the right one?', {
          size: LARGEST_MB,
        }),
      );
    }
    const unopened = fail(t('This file could not be opened. Choose it again.'));
    const bytes = await file.arrayBuffer().catch(() => null);
    if (!bytes) return unopened;
    // A device that cannot read its database says so when the games are saved.
    removed = new Set(
      await storage.attempt(({ use }) => use(historyRepository).removedIds(player.id)),
    );
    try {
      return await importer.read(new Uint8Array(bytes), answer);
    } catch (error) {
      errors.report(error);
      return unopened;
    }
  }

  async function choose(): Promise<void> {
    [file, status] = [input.files?.[0], ''];
    isRequested = true;
    // Else choosing the same file again would do nothing.
    input.value = '';
    reading = await read();
  }

  async function save(records: GameRecord[]): Promise<void> {
    const { id } = player;
    isSaving = true;
    try {
      const { use } = await storage.open();
      const added = await use(historyRepository).addGames(id, records, 'device');
      reading = undefined;
      status = plural(added.length, '{count} game imported.', '{count} games imported.');
      onimport(records[0].game);
    } catch (error) {
      errors.report(error);
      reading = fail(
        isStorageFailure(error)
          ? t(
              'This device cannot save right now, so nothing was imported. Free some space, and try again.',
            )
          : t('These games could not be imported. Reload the page, and try again.'),
      );
    } finally {
      isSaving = false;
    }
  }

  function close(): void {
    if (!isSaving) reading = undefined;
  }
</script>

{#if isShown}
  <section
    bind:this={section}
    tabindex="-1"
    class="panel stack"
    aria-label={t('Import from {program}', { program: importer.program })}
  >
    <h2>{t('Bring your history')}</h2>
    <p class="quiet">
      {importer.help}
    </p>
    <ImportFolders folders={importer.folders} />
    <button class="key" onclick={() => input.click()}>
      {t('Import from {program}', { program: importer.program })}
    </button>
    <p role="status"><Words text={status} /></p>
  </section>
{:else}
  <button class="link" onclick={reveal}>{t('Bring games from another app')}</button>
{/if}
<input bind:this={input} type="file" hidden data-testid="import-history" onchange={choose} />

{#if reading}
  <Dialog
    title={reading.kind === 'problem' ? t('Not imported') : importer.program}
    oncancel={close}
  >
    {#if reading.kind === 'games'}
      <ImportPreview
        records={reading.records}
        leftOut={reading.leftOut}
        {historyCache}
        {removed}
        {isSaving}
        {save}
      />
    {:else if reading.kind === 'question'}
      <p>{reading.question}</p>
      <div class="row">
        {#each reading.answers as { value, label } (value)}
          <button class="key" onclick={async () => (reading = await read(value))}>{label}</button>
        {/each}
      </div>
    {:else}
      <p role="alert">{reading.problem}</p>
    {/if}
    {#if reading.kind === 'problem'}<ImportFolders folders={importer.folders} />{/if}
    <button class="key" disabled={isSaving} onclick={close}>{t('Close')}</button>
  </Dialog>
{/if}

<style>
  section {
    width: min(100%, 36rem);
    margin-inline: auto;
  }
  h2 {
    font-size: 1.125rem;
  }
  .link {
    margin-inline: auto;
    font-size: 0.875rem;
    text-decoration: underline;
  }
  p {
    font-size: 0.9375rem;
  }
</style>
