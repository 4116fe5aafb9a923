<script lang="ts">
  import fire from 'virtual:picture/fire';
  import { plural, t } from '../locales/text';
  import type { Totals } from '../stats/totals';
  import Figure from '../ui/Figure.svelte';
  import Picture from '../ui/Picture.svelte';
  import { MINUTE, type Day } from '../stats/days';
  import { streaksOf } from '../stats/streak';

  let { totals, today }: { totals: Totals; today: Day } = $props();

  const { current, longest } = $derived(streaksOf(totals.days, today));
  const minutes = $derived(Math.round(totals.played / MINUTE));
  const hours = $derived(Math.round(minutes / 60));
  const inHours = $derived(minutes >= 120);
</script>

<section class="panel" aria-label={t('Totals')}>
  <Figure value={current} label={plural(current, 'day in a row', 'days in a row')} testid="streak">
    <Picture src={fire} size="1.25rem" />
  </Figure>
  <Figure value={longest} label={t('longest')} testid="longest-streak" />
  <Figure
    value={totals.games}
    label={plural(totals.games, 'game', 'games')}
    testid="games-played"
  />
  <Figure
    value={inHours ? hours : minutes}
    label={inHours ? plural(hours, 'hour', 'hours') : plural(minutes, 'minute', 'minutes')}
  />
</section>

<style>
  section {
    --figure-size: 1.5rem;
    display: flex;
    flex-wrap: wrap;
    justify-content: space-around;
    gap: 0.5rem;
    padding-inline: 0.5rem;
    text-align: center;
  }
  section :global(img) {
    display: inline;
    vertical-align: -0.125rem;
  }
</style>
