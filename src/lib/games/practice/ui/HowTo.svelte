<script lang="ts">
  import { t } from '../../../locales/text';
</script>

<p>
  {t(
    'Tap the right answer, or press 1, 2 or 3. There are 20 questions, or 60 seconds on the clock.',
  )}
</p>
<h3>{t('Weak spots')}</h3>
<p>
  {t(
    'The questions come from what you missed or found slow in other games, mixed with easier ones. If you miss one, you get it again a little later.',
  )}
</p>
<h3>{t('Tables')}</h3>
<p>{t('Choose the times tables yourself.')}</p>
