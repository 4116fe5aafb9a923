<script lang="ts">
  import { base } from '$app/paths';
  import Sentence from '$lib/locales/Sentence.svelte';
  import { t } from '$lib/locales/text';
  import Page from '$lib/ui/Page.svelte';
</script>

{#snippet link(text: string)}<a href="{base}/account">{text}</a>{/snippet}

<Page title={t('Privacy')}>
  <p>
    {t(
      'Pocketwits has no adverts, no trackers and no cookies. It never asks for your email, your full name or your picture.',
    )}
  </p>

  <section class="panel stack">
    <h2>{t('On this device')}</h2>
    <p>
      {t(
        'Your name, your avatar, your settings and your games are saved in this browser. Anyone who uses this device can open them.',
      )}
    </p>
    <p>{t('Without an account, the games that you play alone stay here.')}</p>
  </section>

  <section class="panel stack">
    <h2>{t('With an account')}</h2>
    <p>
      {t(
        'The server keeps your username, avatar, settings and games. Each game includes your answers, when you played it, and your time zone.',
      )}
    </p>
    <p>
      {t(
        'Your password and your recovery code are kept scrambled, so that nobody can read them. If you log in with another service, such as Facebook, only the number that it knows you by is kept.',
      )}
    </p>
  </section>

  <section class="panel stack">
    <h2>{t('What others see')}</h2>
    <p>
      <Sentence
        text={t(
          'The boards show your username, your avatar and your best scores to everyone. To hide them, turn off “Show me on the boards” in <link>your account</link>. Your history is private.',
        )}
        parts={{ link }}
      />
    </p>
    <p>
      {t(
        'In a room, the other players see your name and your score. Points from live races add up on a public list, for guests too. If you miss the end of a live game, the server holds its result for you, with the players’ names, for a week or more. It holds a guest’s own game for as long.',
      )}
    </p>
    <p>{t('A challenge link shows your name and how you played to anyone who has it.')}</p>
    <p>
      {t(
        'A link also holds your avatar and a code, by which a rival knows you again. Your rivals’ names and scores are kept with your games.',
      )}
    </p>
  </section>

  <section class="panel stack">
    <h2>{t('In a family or a class')}</h2>
    <p>
      {t(
        'A parent or a teacher can make an account for you. The server then keeps your first name and initial, your avatar, settings and games, and the code and pictures on your card.',
      )}
      {t('A Chinese, Japanese or Korean name may be kept whole.')}
    </p>
    <p>
      {t(
        'The leaders of your group see when you last synced, when and how long you practised arithmetic, which number facts you know or miss, the work that you did, and your scores in the group’s races.',
      )}
    </p>
    <p>
      {t(
        'Others in the group see your name in its races, on its own boards and on its shared devices. An account that a leader made is on no public board, and goes by a made-up name outside the group.',
      )}
    </p>
    <p>
      {t(
        'Leaders can log in as the accounts that they made, export all their games, or delete them. Deleting removes the name and the games from the server.',
      )}
    </p>
    <p>
      {t(
        'A group device keeps the names of the group. If the server loses an account, the device keeps its games, and a short code that helps a leader match them to the name.',
      )}
    </p>
    <p>
      {t(
        'If you joined with your own account, leaders see nothing else of your history. When you leave, they stop seeing it at once.',
      )}
    </p>
  </section>

  <section class="panel stack">
    <h2>{t('Who runs the server')}</h2>
    <p>
      {t(
        'A school, a family or anyone else can run a Pocketwits server. They can read what it keeps, hide a name or a score, and reset a password. Ask them if you have a question.',
      )}
    </p>
    <p>
      {t(
        'The server uses your internet address to stop too many tries from one place. It does not save that address with your account or write it in its log.',
      )}
    </p>
  </section>

  <section class="panel stack">
    <h2>{t('Take it or delete it')}</h2>
    <p>
      <Sentence
        text={t(
          'In <link>your account</link> you can export everything, remove a player from this device, or delete the account. Deleting it removes the account and its games from the server.',
        )}
        parts={{ link }}
      />
    </p>
    <p>
      {t(
        'A single game that you delete is kept out of sight, so that you can undo that. It goes for good with the player on this device, and with the account on the server.',
      )}
    </p>
    <p>
      {t(
        'The server’s daily backups still hold a copy for about a week. Whoever runs it may keep backups for longer.',
      )}
    </p>
  </section>
</Page>

<style>
  h2 {
    font-size: 1.125rem;
  }
</style>
