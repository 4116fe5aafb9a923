<script lang="ts">
  import type { Round } from '../../../engine/record';
  import { tenthsOfSeconds } from '../../../locales/format';
  import { plural, t } from '../../../locales/text';
  import { typeset } from '../rules/problem';
  import { operatorSpeeds } from './operator-speeds';
  import { operatorName } from './spoken';
  import Sum from './Sum.svelte';

  /** `before` are the rounds of earlier games, to compare with. */
  let { rounds, before = [] }: { rounds: Round[]; before?: Round[] } = $props();

  const speeds = $derived(operatorSpeeds(rounds));
  const earlier = $derived(operatorSpeeds(before));
</script>

<ul aria-label={t('Time for each answer')} data-testid="operator-speeds">
  {#each speeds as { operator, took, answers } (operator)}
    {const was = $derived(earlier.find((speed) => speed.operator === operator))}
    <li>
      <strong class="sign" aria-hidden="true"><Sum text={typeset(operator)} /></strong>
      <span class="unseen">{operatorName(operator)}</span>
      <strong>{tenthsOfSeconds(took)}</strong>
      <small class="quiet">{plural(answers, '{count} answer', '{count} answers')}</small>
      {#if was}
        <small class="quiet">{t('was {time}', { time: tenthsOfSeconds(was.took) })}</small>
      {/if}
    </li>
  {/each}
</ul>

<style>
  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 0.25rem;
  }
  li {
    position: relative;
    display: grid;
    flex: 1;
    align-content: start;
    justify-items: center;
    text-align: center;
  }
  strong {
    font-size: 1.125rem;
  }
  .sign {
    color: var(--accent);
    font-size: 1.75rem;
    line-height: 1;
  }
  small {
    font-size: 0.75rem;
  }
</style>
