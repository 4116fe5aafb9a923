<script lang="ts">
  import { PARTS, type Part } from '../games/shared/rules/path';
  import { partName } from '../games/shared/ui/stage-names';
  import { notated, t } from '../locales/text';
  import type { Learner } from '../stats/learn/learner';
  import { PART_SIGNS, partProgress } from './parts';

  let { learner, part = $bindable() }: { learner: Learner; part: Part } = $props();
  const name = $props.id();
</script>

<div role="radiogroup" aria-label={t('Part')}>
  {#each PARTS as each (each)}
    {const { known, total } = $derived(partProgress(learner, each))}
    <label style:--share={known / total}>
      <input
        class="over-label"
        type="radio"
        {name}
        aria-label={partName(each)}
        title={partName(each)}
        checked={part === each}
        onchange={() => (part = each)}
      />
      <span class={{ long: PART_SIGNS[each].length > 1 }} aria-hidden="true">
        {notated(PART_SIGNS[each])}
      </span>
    </label>
  {/each}
</div>

<style>
  div {
    display: flex;
    gap: min(0.5rem, 8px);
  }
  label {
    position: relative;
    display: grid;
    flex: 1;
    place-items: center;
    min-width: 0;
    min-height: 3rem;
    padding-bottom: 0.375rem;
    border-radius: 1rem;
    background: var(--surface);
    font-weight: 900;
  }
  /* How much of the part is known. */
  label::after {
    position: absolute;
    inset: auto 22% 0.4375rem;
    height: 0.25rem;
    border-radius: 0.125rem;
    background: linear-gradient(
      calc(var(--inline-sign) * 90deg),
      var(--bar, var(--accent)) calc(var(--share) * 100%),
      #8085b855 0
    );
    content: '';
    pointer-events: none;
  }
  span {
    font-size: 1.75rem;
    line-height: 1;
  }
  .long {
    font-size: min(1.0625rem, 6vw);
  }
  label:has(:checked) {
    --bar: var(--background);
    background: var(--accent);
    color: var(--background);
  }
  @media (forced-colors: active) {
    input:checked {
      border: 3px solid Highlight;
    }
  }
</style>
