<script lang="ts">
  import Sentence from '../../../locales/Sentence.svelte';
  import { t } from '../../../locales/text';
  import VariantsHowTo from './variants/HowTo.svelte';
</script>

<p>
  <Sentence
    text={t(
      'Each round shows or says something. Press a cue’s button, or its key, when that cue is the same as <b>n rounds back</b>. When it is not, press nothing.',
    )}
  />
</p>
<p>
  <Sentence text={t('In 2-back, “red, blue, <b>red</b>” is a match. “Red, red, blue” is not.')} />
</p>
<h3>{t('Cues')}</h3>
<p>
  {t(
    'Position is the cell that lights up, colour its colour and image its shape. Audio is a spoken letter. Positional audio is the side that a sound comes from, so it needs headphones. Each cue matches on its own, and two can match at once.',
  )}
</p>
<p>
  {t(
    'Classic is colour and audio. Dual is position and audio. Quad is position, colour, image and audio.',
  )}
</p>
<h3>{t('Score')}</h3>
<p>
  {t(
    'The first n rounds are only to remember. Each of the next 20 is a point for each cue that you get right. Accuracy is your hits, out of hits, misses and false alarms. With 80% you pass that n.',
  )}
</p>
<p>
  {t('d′ tells how well you told matches from the rest: 0 is guessing, and a perfect game is 3.3.')}
</p>
<h3>{t('Variable n and practice')}</h3>
<p>
  {t(
    'With variable n, each round shows how far back to think. Practice lets you set the rounds, the pace and the lures.',
  )}
</p>
<VariantsHowTo />
<p>
  {t('Settings has the keys, the coach, tones in place of letters, and patterns for the colours.')}
</p>
