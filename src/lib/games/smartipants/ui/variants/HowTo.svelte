<script lang="ts">
  import { modeName } from '../../names';
  import { howToPlay, VARIANTS } from './texts';
</script>

{#each VARIANTS as mode (mode)}
  <h3>{modeName(mode)}</h3>
  <p>{howToPlay(mode)}</p>
{/each}
