<script lang="ts">
  import medal from 'virtual:picture/sports-medal';
  import trophy from 'virtual:picture/trophy';
  import type { Part } from '../../games/shared/rules/path';
  import { knownLine, partName } from '../../games/shared/ui/stage-names';
  import Sum from '../../games/shared/ui/Sum.svelte';
  import { formatDay } from '../../locales/format';
  import { t } from '../../locales/text';
  import { DAY } from '../../stats/days';
  import type { Learner } from '../../stats/learn/learner';
  import { partCompletedOn, starsOf } from '../../stats/learn/progress';
  import Picture from '../../ui/Picture.svelte';
  import { stageSign } from '../../fact-map/fact-text';
  import { partProgress, stagesOf } from '../../fact-map/parts';
  import Stars from '../path/Stars.svelte';
  import Paper from './Paper.svelte';
  import { BRAND } from './SheetHeading.svelte';

  interface Props {
    learner: Learner;
    part: Part;
    /** Empty leaves a line to write on. */
    name: string;
    date: string;
  }
  let { learner, part, name, date }: Props = $props();
  const { known, total } = $derived(partProgress(learner, part));
  const completedOn = $derived(partCompletedOn(learner, part));
</script>

<Paper label={t('Certificate')}>
  <div class="frame">
    <strong class="brand" translate="no" data-verbatim>{BRAND}</strong>
    <Picture src={completedOn === null ? medal : trophy} size="9em" />
    <h2>{t('Certificate')}</h2>
    <p class={['name', { long: name.length > 16 }]}><bdi translate="no">{name || '\u00a0'}</bdi></p>
    <div>
      <h3>
        {completedOn === null
          ? t('{part}: on the way', { part: partName(part) })
          : t('{part}: finished!', { part: partName(part) })}
      </h3>
      <p class="known">{knownLine(part, known, total)}</p>
    </div>
    <ul>
      {#each stagesOf(part) as stage (stage.id)}
        <li>
          <strong><Sum text={stageSign(stage)} /></strong>
          <Stars count={starsOf(learner, stage)} />
        </li>
      {/each}
    </ul>
    <div class="foot">
      <p>{completedOn === null ? date : formatDay(completedOn * DAY, { dateStyle: 'long' })}</p>
      <p class="signed">{t('Signed')}</p>
    </div>
  </div>
</Paper>

<style>
  .frame {
    display: flex;
    flex: 1;
    flex-direction: column;
    align-items: center;
    justify-content: space-between;
    padding: 2.5em 3em;
    border: 0.5em solid #14a691;
    border-radius: 2em;
    outline: 0.15em solid #e5a800;
    outline-offset: -1.1em;
    text-align: center;
  }
  .brand {
    font-size: 1.25em;
  }
  h2 {
    font-size: 3.75em;
  }
  .name {
    width: 100%;
    border-bottom: 1px solid var(--quiet);
    color: #0b7a6a;
    font-size: 3.25em;
    font-weight: 900;
    line-height: 1.2;
    overflow-wrap: anywhere;
  }
  .long {
    font-size: 2em;
  }
  h3 {
    font-size: 2.25em;
  }
  .known {
    font-size: 1.5em;
  }
  ul {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 1em 1.5em;
    max-width: 30em;
  }
  li {
    display: grid;
    justify-items: center;
    gap: 0.125em;
  }
  .foot {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 4em;
    width: 100%;
    padding-top: 2em;
  }
  .foot p {
    padding-top: 0.25em;
    border-top: 1px solid transparent;
  }
  .foot .signed {
    border-color: var(--quiet);
  }
</style>
