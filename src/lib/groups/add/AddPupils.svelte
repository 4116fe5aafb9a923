<script lang="ts">
  import { goto } from '$app/navigation';
  import { decoderFor } from '../../engine/text-decoder';
  import Problem from '../../forms/Problem.svelte';
  import { callServer, refuse, Submission } from '../../forms/submission.svelte';
  import { plural, t } from '../../locales/text';
  import { addPupils, MAX_MEMBERS } from '../../protocol/groups';
  import { nameKey } from '../../protocol/names';
  import { FREE_AVATARS } from '../../ui/avatar-list';
  import Field from '../../ui/fields/Field.svelte';
  import { groupAddress } from '../addresses';
  import type { Roster } from '../roster';
  import { MAX_LIST_LENGTH, readClassList, type ListProblem } from './class-list';
  import ColumnChoice from './ColumnChoice.svelte';
  import NamePreview from './NamePreview.svelte';
  import { shortNames } from './short-names';
  import TakeIn from './TakeIn.svelte';

  let { roster, reload }: { roster: Roster; reload: () => Promise<void> } = $props();
  const { group, pupils, members } = $derived(roster);

  const PROBLEMS: Record<ListProblem, string> = $derived({
    'too-large': t('That is too large for a class list. Keep only the columns with the names.'),
    'not-utf-8': t(
      'Some letters in this list could not be read. Save it as “CSV UTF-8”, or copy the names and paste them here.',
    ),
    'no-list': t(
      'That is not a list of names. Type one name on each line, or choose a CSV file. From a spreadsheet, copy the names and paste them here.',
    ),
  });

  const form = new Submission();
  let text = $state('');
  let fileProblem: ListProblem | undefined = $state();
  let picker: HTMLInputElement;

  const read = $derived(text.trim() ? readClassList(text) : undefined);
  const list = $derived(typeof read === 'object' ? read : undefined);
  let chosen = $derived(list?.nameColumns ?? null);
  const preview = $derived(list && chosen ? shortNames(list, chosen) : undefined);
  const present = $derived(new Set(pupils.map(({ name }) => nameKey(name))));
  const fresh = $derived(preview?.names.filter(({ name }) => !present.has(nameKey(name))) ?? []);
  const room = $derived(MAX_MEMBERS - pupils.length - members.length);
  const isList = $derived(!preview || preview.names.length * 2 >= (list?.rows.length ?? 0));

  const problem = $derived.by(() => {
    if (typeof read === 'string') return PROBLEMS[read];
    if (!isList) return PROBLEMS['no-list'];
    if (fresh.length <= room) return undefined;
    return plural(
      fresh.length,
      'This list has {count} new name, and there is room for {room} more. A group holds up to {most}.',
      'This list has {count} new names, and there is room for {room} more. A group holds up to {most}.',
      { room, most: MAX_MEMBERS },
    );
  });

  /** A file that is refused leaves what was typed. */
  async function onPick(): Promise<void> {
    const file = picker.files?.[0];
    // Else the same file could not be chosen twice.
    picker.value = '';
    if (!file) return;
    if (file.size > MAX_LIST_LENGTH) return void (fileProblem = 'too-large');
    const bytes = await file.arrayBuffer().catch(() => new ArrayBuffer(0));
    const contents = decoderFor(bytes).decode(bytes);
    const found = readClassList(contents);
    fileProblem = typeof found === 'string' ? found : undefined;
    if (!fileProblem) text = contents;
    form.clear();
  }

  async function add(): Promise<void> {
    if (!read) refuse('names', t('Type or paste the names first.'));
    if (problem) refuse('names', t('Nobody was added.'));
    if (!chosen) refuse('names', t('Choose the column that holds the names first.'));
    const here = location.href;
    const names = fresh.map(({ name }) => name);
    // Else the whole class would be foxes.
    const avatars = names.map((_, at) => FREE_AVATARS[(pupils.length + at) % FREE_AVATARS.length]);
    if (names.length > 0) await callServer(addPupils, { groupId: group.id, names, avatars });
    await reload();
    if (location.href === here) await goto(groupAddress(group.id, 'cards'), { replaceState: true });
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    void form.run(add);
  }

  function onInput(): void {
    fileProblem = undefined;
    form.clear();
  }

  function action(count: number): string {
    if (problem || !preview) return t('Add');
    if (count === 0) return t('Show the cards');
    return group.kind === 'class'
      ? plural(count, 'Add {count} pupil', 'Add {count} pupils')
      : plural(count, 'Add {count} child', 'Add {count} children');
  }
</script>

{#if group.kind === 'family'}<TakeIn {roster} {reload} />{/if}

<form class="panel stack" aria-busy={form.isBusy} onsubmit={submit}>
  <Field
    label={t('Names')}
    help={t('Type or paste them, one on each line. Only a first name and an initial are kept.')}
    error={problem}
  >
    {#snippet children(attributes)}
      <textarea
        id={attributes.id}
        aria-invalid={attributes['aria-invalid']}
        aria-describedby={attributes['aria-describedby']}
        class="input"
        rows="5"
        autocapitalize="words"
        spellcheck="false"
        dir="auto"
        bind:value={text}
        oninput={onInput}></textarea>
    {/snippet}
  </Field>
  <button type="button" class="key" onclick={() => picker.click()}>{t('Choose a CSV file')}</button>
  <input bind:this={picker} type="file" accept=".csv,.tsv,.txt,text/*" hidden onchange={onPick} />
  <Problem text={fileProblem && PROBLEMS[fileProblem]} />
  {#if list && list.columns.length > 1}<ColumnChoice columns={list.columns} bind:chosen />{/if}
  {#if preview && !problem}<NamePreview {preview} {present} />{/if}
  <Problem text={form.problem} />
  <button class="key primary">{form.isBusy ? t('Please wait…') : action(fresh.length)}</button>
</form>

{#if group.kind === 'class'}<TakeIn {roster} {reload} />{/if}

<style>
  form {
    gap: 0.75rem;
    padding-bottom: 1.25rem;
  }
  textarea {
    padding-block: 0.5rem;
    font-size: 1.0625rem;
    font-weight: 600;
    resize: vertical;
  }
</style>
