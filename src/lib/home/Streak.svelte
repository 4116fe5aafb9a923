<script lang="ts">
  import fire from 'virtual:picture/fire';
  import { plural, t } from '../locales/text';
  import type { Day } from '../stats/days';
  import type { Learner } from '../stats/learn/learner';
  import { streaksOf } from '../stats/streak';
  import Picture from '../ui/Picture.svelte';

  let { learner, day }: { learner: Learner; day: Day } = $props();
  const streak = $derived(streaksOf(new Set(learner.days), day));
</script>

{#if streak.current}
  <p class="panel" data-testid="streak">
    <Picture src={fire} size="1.5em" alt={t('Streak:')} />
    {plural(streak.current, '{count} day', '{count} days')}
  </p>
{/if}

<style>
  p {
    display: flex;
    flex: 1 0 auto;
    align-items: center;
    justify-content: center;
    flex-direction: column;
    max-width: 100%;
    padding: 0.25rem 0.75rem;
    font-size: 0.8125rem;
    font-weight: 900;
  }
  @media (min-width: 48rem) and (min-height: 32rem) {
    p {
      flex-direction: row;
      gap: 0.375em;
      padding: 1rem 1.375rem;
      border-radius: 1.5rem;
      font-size: 1.375rem;
    }
  }
</style>
