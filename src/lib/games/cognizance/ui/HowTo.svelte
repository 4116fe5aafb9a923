<script lang="ts">
  import { t } from '../../../locales/text';
</script>

<p>{t('Every picture is on two cards. Turn two cards: that is one try.')}</p>
<p>
  {t(
    'A pair stays face up. Two different cards turn back after a moment, or as soon as you turn the next one.',
  )}
</p>
<p>{t('The fewest tries win. With equal tries, the quicker game wins.')}</p>
<p>{t('On a keyboard, move with the arrows, and turn a card with Space or Enter.')}</p>
<h3>{t('Sums')}</h3>
<p>{t('A pair is a sum and its answer. The sums come from where you are in Learn.')}</p>
<h3>{t('Luck or memory?')}</h3>
<p>
  {t(
    'A miss is avoidable if you had seen the first card’s twin, or had seen that the second card was not it. With none of those, your memory was perfect and the rest was luck.',
  )}
</p>
