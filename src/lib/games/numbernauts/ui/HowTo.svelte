<script lang="ts">
  import { t } from '../../../locales/text';
</script>

<p>
  {t(
    'Fifteen of the numbers fit the rule above the board. Collect them all to reach the next level.',
  )}
</p>
<p>
  {t(
    'To walk, tap a number, swipe, or use the arrows or WASD. To collect, tap your astronaut or Collect, or press Space or Enter.',
  )}
</p>
<p>{t('A right number is 10 points. A wrong one costs one of your three lives.')}</p>
<h3>{t('Good to know')}</h3>
<p>{t('Zero is a multiple of every number, and a factor of none. 1 is not prime.')}</p>
<h3>{t('Arcade')}</h3>
<p>
  {t(
    'A saucer shows where an alien will land. Touching an alien costs a life, and then you are safe for two seconds.',
  )}
</p>
<h3>{t('Equals')}</h3>
<p>
  {t(
    'Every planet has a sum. Work it out, and collect it if it equals the number above the board.',
  )}
</p>
<h3>{t('Practice')}</h3>
<p>{t('Pick one rule, or start from any level that you have reached. It is not ranked.')}</p>
<h3>{t('Head to head')}</h3>
<p>
  {t(
    'Two astronauts share a board. Whoever has more of the 15 wins. On one device, each player has a pad, or WASD and Space against the arrows and Enter.',
  )}
</p>
