<script lang="ts">
  import type { BoardProps } from '../../game';
  import type { LessonSettings } from '../../shared/rules/lesson-plan';
  import type { LessonInput, LessonView } from '../rules/v1';

  /** The strategies and their pictures load with the other screens, while the database opens. */
  let props: BoardProps<LessonSettings, LessonView, LessonInput> = $props();
</script>

{#await import('./screens') then { Board }}
  <Board {...props} />
{/await}
