<script lang="ts">
  import { untrack } from 'svelte';
  import { freshSeed } from '../../engine/new-log';
  import { PARTS, STAGES } from '../../games/shared/rules/path';
  import { partName, stageName } from '../../games/shared/ui/stage-names';
  import { formatList, formatTime } from '../../locales/format';
  import { formatNumber, plural, t } from '../../locales/text';
  import { player } from '../../profiles/player.svelte';
  import type { Learner } from '../../stats/learn/learner';
  import { currentStage, weakFacts } from '../../stats/learn/progress';
  import { isNameless } from '../../storage/profiles/profile';
  import Segmented from '../../ui/fields/Segmented.svelte';
  import Select from '../../ui/fields/Select.svelte';
  import TextField from '../../ui/fields/TextField.svelte';
  import { partProgress, stagesOf } from '../../fact-map/parts';
  import Certificate from './Certificate.svelte';
  import MapSheet from './MapSheet.svelte';
  import StagePicker from '../../fact-map/StagePicker.svelte';
  import { drawWorksheet, QUESTION_COUNTS } from './worksheet';
  import Worksheet from './Worksheet.svelte';

  const LONGEST_NAME = 40;
  const STAGES_NAMED = 4;
  const SHEETS = $derived([
    { value: 'worksheet', label: t('Worksheet') },
    { value: 'map', label: t('Fact map') },
    { value: 'certificate', label: t('Certificate') },
  ]);
  const SOURCES = $derived([
    { value: 'stages', label: t('Stages') },
    { value: 'weak', label: t('My weak facts') },
  ]);

  /** `query` may name the `sheet` and the `part` to start with. */
  let { learner, query }: { learner: Learner; query: URLSearchParams } = $props();

  const [current, asked] = untrack(() => [currentStage(learner), query] as const);
  const firstPart = PARTS.find((each) => each === asked.get('part')) ?? current.part;
  const date = $derived(formatTime(new Date(), { dateStyle: 'long' }));

  let sheet = $state(
    untrack(() => SHEETS).find(({ value }) => value === asked.get('sheet'))?.value ?? 'worksheet',
  );
  let part = $state(firstPart);
  let source = $state('stages');
  let stageIds = $state([(firstPart === current.part ? current : stagesOf(firstPart)[0]).id]);
  let count = $state(QUESTION_COUNTS[0]);
  let seed = $state(freshSeed());
  let typedName = $state(isNameless(player.profile) ? '' : player.profile.name);

  const name = $derived(typedName.trim());
  const stages = $derived(STAGES.filter(({ id }) => stageIds.includes(id)));
  const facts = $derived(
    source === 'weak' ? weakFacts(learner).slice(0, count) : stages.flatMap((stage) => stage.facts),
  );
  const subject = $derived.by(() => {
    if (source === 'weak') return t('My weak facts');
    if (stages.length <= STAGES_NAMED)
      return formatList(
        stages.map(({ id }) => stageName(id)),
        'unit',
      );
    const parts = formatList([...new Set(stages.map((stage) => partName(stage.part)))], 'unit');
    return plural(stages.length, '{parts}: {count} stage', '{parts}: {count} stages', { parts });
  });

  const nameError = $derived(
    [...name].length > LONGEST_NAME
      ? t('A name can have up to {count} letters.', { count: LONGEST_NAME })
      : '',
  );
  /** Why there is nothing to print. */
  const lack = $derived.by(() => {
    if (sheet === 'worksheet') {
      if (facts.length > 0) return '';
      return source === 'weak'
        ? t('Facts that you miss or are still learning will be here. For now, choose some stages.')
        : t('Choose at least one stage.');
    }
    if (nameError) return t('Shorten the name, and the page will show here.');
    const isEarned = sheet === 'map' || partProgress(learner, part).known > 0;
    return isEarned ? '' : t('The certificate will be here once you know some of these facts.');
  });
</script>

<div class="sheets stack">
  <div class="options stack">
    <Segmented label={t('What to print')} options={SHEETS} bind:value={sheet} />
    {#if sheet === 'worksheet'}
      <Segmented label={t('Facts')} options={SOURCES} bind:value={source} />
      {#if source === 'stages'}<StagePicker bind:stages={stageIds} opened={firstPart} />{/if}
      <Select
        label={t('Questions')}
        options={QUESTION_COUNTS.map((value) => ({ value, label: formatNumber(value) }))}
        bind:value={count}
      />
    {:else}
      {#if sheet === 'certificate'}
        <Select
          label={t('Part')}
          options={PARTS.map((value) => ({ value, label: partName(value) }))}
          bind:value={part}
        />
      {/if}
      <TextField label={t('Name')} error={nameError} bind:value={typedName} />
    {/if}
    <div class="row">
      {#if sheet === 'worksheet'}
        <button class="key" disabled={Boolean(lack)} onclick={() => (seed = freshSeed())}>
          {t('Shuffle')}
        </button>
      {/if}
      <button class="key primary" disabled={Boolean(lack)} onclick={() => print()}>
        {t('Print')}
      </button>
    </div>
  </div>

  <div class="pages stack">
    {#if lack}
      <p class="panel quiet" role="status">{lack}</p>
    {:else if sheet === 'worksheet'}
      <Worksheet questions={drawWorksheet(facts, count, seed)} {subject} />
    {:else if sheet === 'map'}
      <MapSheet {learner} {name} {date} />
    {:else}
      <Certificate {learner} {part} {name} {date} />
    {/if}
  </div>
</div>

<style>
  .sheets {
    gap: 1.25rem;
  }
  @media screen and (min-width: 48rem) {
    .sheets {
      grid-template-columns: minmax(0, 2fr) minmax(0, 3fr);
    }
  }
  @media print {
    .options {
      display: none;
    }
    .sheets,
    .pages {
      display: block;
    }
  }
</style>
