<!-- The choice on a login screen. `keepLoginLanguage` gives it to whoever then logs in. -->
<script lang="ts">
  import { isNameless } from '../../storage/profiles/profile';
  import { player } from '../player.svelte';
  import LanguageChoice from './LanguageChoice.svelte';
  import { login } from './login.svelte';

  let { isGate = false }: { isGate?: boolean } = $props();

  function choose(tag: string): void {
    login.language = tag;
    // The guest may never log in. Any other profile, and a group device's guest, is someone else's.
    if (!isGate && isNameless(player.profile)) player.setPreference('language', tag);
  }
</script>

<LanguageChoice onchoose={choose} isSmall />
