<script lang="ts">
  import { range } from '../../../engine/random';
  import { t } from '../../../locales/text';
  import Select from '../../../ui/fields/Select.svelte';
  import type { SettingsFormProps } from '../../game';
  import { CRITERIA } from '../rules/criteria';
  import { RUN_MODES, type RunMode } from '../rules/v2';
  import { criterionName, ruleNameAt } from './criterion-text';
  import type { Draft } from './draft';
  import { levelsReached, type LevelsReached } from './levels-reached';

  type Props = Pick<SettingsFormProps<Draft>, 'draft' | 'pastGames'>;
  let { draft = $bindable(), pastGames }: Props = $props();

  const RULES = $derived(
    ['multiples', 'factors', 'primes', 'squares'].flatMap((kind) =>
      CRITERIA.filter((criterion) => criterion.kind === kind)
        .sort((a, b) => a.of - b.of)
        .map((criterion) => ({
          value: CRITERIA.indexOf(criterion),
          label: criterionName(criterion),
        })),
    ),
  );
  const RUN_LABELS = $derived({
    classic: t('Classic levels'),
    arcade: t('Arcade levels'),
    equals: t('Equals levels'),
  });

  let reached: LevelsReached = $state.raw({});
  $effect(() => {
    let isCurrent = true;
    void pastGames().then((games) => isCurrent && (reached = levelsReached(games)));
    return () => (isCurrent = false);
  });

  const chosen = $derived(draft.mode === 'from-level' ? draft.run : draft.criterion);
  const runs = $derived(
    RUN_MODES.filter((run) => run in reached || run === chosen).map((run) => ({
      value: run,
      label: RUN_LABELS[run],
    })),
  );
  // A link may name a level that this player has not reached.
  const levels = $derived(
    [...new Set([...range(1, reached[draft.run] ?? 1), draft.level])].map((level) => ({
      value: level,
      label: t('{level}: {rule}', { level, rule: ruleNameAt(draft.run, level) }),
    })),
  );

  function choose(value: RunMode | number): void {
    draft =
      typeof value === 'number'
        ? { ...draft, mode: 'practice', criterion: value }
        : { ...draft, mode: 'from-level', run: value, level: reached[value] ?? 1 };
  }
</script>

<Select label={t('Practise')} options={[...runs, ...RULES]} bind:value={() => chosen, choose} />
{#if draft.mode === 'from-level'}
  <Select label={t('From level')} options={levels} bind:value={draft.level} />
{/if}
