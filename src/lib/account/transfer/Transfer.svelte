<script lang="ts">
  import { formatPercent } from '../../locales/format';
  import { t } from '../../locales/text';
  import Meter from '../../ui/Meter.svelte';
  import ActionRow from '../../forms/ActionRow.svelte';
  import Notice from '../../forms/Notice.svelte';
  import Problem from '../../forms/Problem.svelte';
  import ImportDialog from './ImportDialog.svelte';
  import { Transfers, type ExportKind } from './transfers.svelte';

  const CSV = $derived({ help: t('For a spreadsheet.'), type: 'text/csv;charset=utf-8' });
  const KINDS: ExportKind[] = $derived([
    {
      label: t('Export everything'),
      help: t('One file to keep, or to import on another device.'),
      ending: '.json',
      type: 'application/json',
      writer: 'exportEverything',
    },
    { ...CSV, label: t('Export games as CSV'), ending: '-games.csv', writer: 'exportGames' },
    { ...CSV, label: t('Export rounds as CSV'), ending: '-rounds.csv', writer: 'exportRounds' },
  ]);

  const transfers = new Transfers();
  const { work, preview, undoable } = $derived(transfers);
  let picker: HTMLInputElement;

  function onPick(): void {
    const file = picker.files?.[0];
    // Else the same file could not be chosen twice.
    picker.value = '';
    if (file) void transfers.inspect(file);
  }
</script>

<section class="panel stack">
  <h2 class="caption">{t('Your games')}</h2>
  {#each KINDS as kind (kind.ending)}
    <ActionRow
      label={kind.label}
      help={kind.help}
      icon="download"
      onclick={() => transfers.export(kind)}
    />
  {/each}
  <ActionRow
    label={t('Import')}
    help={t('Adds the games of an export that are not here yet.')}
    icon="share"
    onclick={() => picker.click()}
  />
  <input bind:this={picker} type="file" accept=".json,application/json" hidden onchange={onPick} />
  {#if work}
    <p class="quiet">{work.label} {work.share > 0 ? formatPercent(work.share) : ''}</p>
    <Meter share={work.share} />
  {/if}
  <Notice text={transfers.notice} />
  {#if undoable}
    <button class="key" onclick={() => transfers.undo(undoable)}>{t('Undo import')}</button>
  {/if}
  <Problem text={transfers.problem} />
</section>

{#if preview}
  <ImportDialog
    inspection={preview}
    onanswer={(answer) => transfers.import(preview, answer)}
    oncancel={() => (transfers.preview = undefined)}
  />
{/if}
