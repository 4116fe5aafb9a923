<script lang="ts">
  import { PARTS, type Part } from '../games/shared/rules/path';
  import { partName, stageName } from '../games/shared/ui/stage-names';
  import { notated, plural, t } from '../locales/text';
  import Chips from '../ui/fields/Chips.svelte';
  import Icon from '../ui/Icon.svelte';
  import { stageSign } from './fact-text';
  import { stagesOf } from './parts';

  /** `stages` are ids, from any parts. `opened` is the part whose stages show at first. */
  let { stages = $bindable(), opened }: { stages: string[]; opened: Part } = $props();
</script>

<div class="panel">
  {#each PARTS as part (part)}
    {const options = stagesOf(part).map((stage) => ({
      value: stage.id,
      label: stage.table ? notated(stageSign(stage)) : stageName(stage.id),
      name: stageName(stage.id),
    }))}
    {const count = $derived(options.filter(({ value }) => stages.includes(value)).length)}
    <details open={part === opened}>
      <summary>
        <strong>{partName(part)}</strong>
        {#if count > 0}<span class="quiet">
            {plural(count, '{count} stage', '{count} stages')}
          </span>{/if}
        <Icon name="down" />
      </summary>
      <Chips label={t('Stages')} {options} bind:values={stages} />
    </details>
  {/each}
</div>

<style>
  div {
    padding-block: 0.25rem;
  }
  details[open] {
    padding-bottom: 0.5rem;
  }
  summary {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.5rem;
    min-height: 2.75rem;
    cursor: pointer;
  }
  summary::-webkit-details-marker {
    display: none;
  }
  strong {
    flex: 1;
  }
  [open] summary > :global(svg) {
    rotate: 180deg;
  }
</style>
