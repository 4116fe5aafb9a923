// Takes the place of the first triggers on games and boards.
//
// SQLite has no procedures, so an always empty table stands for one: a row inserted there runs its
// trigger, and is then dropped by RAISE(IGNORE).

const DIGEST_MODULUS = 2 ** 48;
const CONTENT = `bytes board setting dealBoard freshSeed sortKey startedAt ranked measures summary
  record`.split(/\s+/);
/** What one transaction does for a player with many games, so that others' writes get a turn. */
const STEP_GAMES = 200;
const STEP_BYTES = 8000000;

// A rank is a sum over the tiers above plus a count within one. Small keys are their own tier.
// Large ones rarely repeat, so they are grouped, under the highest key of the group.
const TIER = 'IIF(sortKey < 16777216, sortKey, sortKey | 65535)';
// These two repeat the conditions of partial indexes, which SQLite uses only on an exact match.
const CONTENDS = 'NOT hidden AND NOT removed AND NOT copied';
const FIRST_ATTEMPT = 'NOT backdated AND removed + returnable < 2 ORDER BY startedAt, gameId';
const BEST = `${CONTENDS} ORDER BY sortKey DESC, startedAt, gameId`;

/** The three ways in which a game can stand for its player. */
const KINDS = [
  { column: 'board', prefix: '', pick: BEST, tier: TIER, announced: 'TRUE' },
  {
    // A hidden or removed first attempt is still picked, so no later one takes its place.
    column: 'dealBoard',
    prefix: '',
    pick: FIRST_ATTEMPT,
    tier: TIER,
    // Nobody watches the board of a deal that only its first player knows.
    announced: "freshSeed = '' OR copied",
  },
  // Feeds the distributions, and is never shown as a board.
  { column: 'setting', prefix: 'setting:', pick: BEST, tier: '0', announced: 'FALSE' },
];

function refreshKind({ column, prefix, pick, tier, announced }) {
  const entry = `games
    WHERE id = (
      SELECT id FROM games
      WHERE player = NEW.player AND ${column} = NEW.${column} AND ${column} != '' AND ${pick} LIMIT 1)
    AND ranked AND NOT hidden AND NOT removed
    AND EXISTS (SELECT 1 FROM users WHERE id = NEW.player AND listed AND NOT hidden)`;
  return `
    DELETE FROM bests WHERE player = NEW.player AND board = '${prefix}' || NEW.${column}
      AND game IS NOT (SELECT id FROM ${entry});
    INSERT INTO bests (id, board, player, game, sortKey, startedAt, tier, announced, measures)
    SELECT id || '${column.toLowerCase()}', '${prefix}' || ${column}, player, id,
      sortKey, startedAt, ${tier}, ${announced}, ${prefix ? 'measures' : "'{}'"}
    FROM ${entry}
    ON CONFLICT DO NOTHING;`;
}

/** The one definition of a player's public rows. It brings those on three boards up to date. */
const REFRESHES = `
  CREATE TABLE board_refreshes (player TEXT, board TEXT, setting TEXT, dealBoard TEXT);
  CREATE TRIGGER boards_refreshed BEFORE INSERT ON board_refreshes BEGIN
    ${KINDS.map(refreshKind).join('')}
    SELECT RAISE(IGNORE);
  END;`;

const boardsOf = (game) =>
  `SELECT ${game}.player, ${game}.board, ${game}.setting, ${game}.dealBoard`;

const isSeedHeld = (game, id) => `EXISTS (
  SELECT 1 FROM games other
  WHERE other.freshSeed = ${game}.freshSeed AND other.freshSeed != '' AND other.copied = FALSE
    AND other.id != ${id})`;

/** Whether `heir` is the game `holder` itself, in another account. A replay of its seed is not. */
const isMoved = (holder) => `
  heir.freshSeed = ${holder}.freshSeed AND heir.freshSeed != '' AND heir.copied = TRUE
  AND heir.gameId = ${holder}.gameId AND heir.dealBoard = ${holder}.dealBoard
  AND heir.sortKey = ${holder}.sortKey AND heir.startedAt = ${holder}.startedAt
  AND NOT heir.removed`;

/** One game holds a seed. Once removed it hands it on, with an admin's hiding, if it has moved. */
const SEEDS = `
  CREATE TABLE seed_checks (freshSeed TEXT);
  CREATE TRIGGER seeds_checked BEFORE INSERT ON seed_checks BEGIN
    UPDATE games SET copied = NOT copied, hidden = hidden OR pair.wasHidden
    FROM (
      SELECT holder.id AS holder, heir.id AS heir, holder.hidden AS wasHidden
      FROM games holder CROSS JOIN games heir
      WHERE holder.freshSeed = NEW.freshSeed AND holder.freshSeed != '' AND holder.copied = FALSE
        AND holder.removed AND ${isMoved('holder')}
      LIMIT 1) pair
    WHERE games.id IN (pair.holder, pair.heir);
    SELECT RAISE(IGNORE);
  END;

  CREATE TRIGGER games_seed_changed AFTER UPDATE OF removed, freshSeed ON games
  WHEN NEW.removed != OLD.removed OR NEW.freshSeed != OLD.freshSeed
  BEGIN
    INSERT INTO seed_checks VALUES (NEW.freshSeed);
  END;`;

/**
 * Compares `game` with the attempt that counted when it arrived, as number `seq`. The plus keeps
 * SQLite off the index by sequence, along which it would read all the player's games.
 * A removal that came without its record has no score to compare.
 */
const isBackdated = (game, id, seq) => `EXISTS (
  SELECT 1 FROM games counted
  WHERE counted.id = (
      SELECT id FROM games other
      WHERE player = ${game}.player AND dealBoard = ${game}.dealBoard AND dealBoard != ''
        AND +seq < ${seq} AND id != ${id} AND bytes > 0 AND NOT returnable AND ${FIRST_ATTEMPT} LIMIT 1)
    AND ${game}.startedAt <= counted.startedAt AND ${game}.sortKey >= counted.sortKey)`;

const ANY_SEQ = Number.MAX_SAFE_INTEGER;
const inBoth = (path) => `games.summary ->> '${path}' = excluded.summary ->> '${path}'`;
const IS_ORIGINAL = `
  games.dealBoard = '' AND games.startedAt = excluded.startedAt
  AND ${['$.score', '$.deal.game', '$.deal.seed'].map(inBoth).join(' AND ')}
  AND games.record ->> 'origin' = 'imported' AND excluded.record ->> 'origin' != 'imported'`;

const UPLOADS = `
  CREATE TRIGGER uploads_unpacked BEFORE INSERT ON uploads BEGIN
    INSERT INTO games (id, player, gameId, weight, judged, returnable, ${CONTENT.join()})
    SELECT lower(hex(randomblob(10))), value ->> 'player', value ->> 'gameId', value ->> 'weight',
      value ->> 'judged' IS TRUE, value ->> 'returnable' IS TRUE,
      ${CONTENT.map((column) => `value ->> '${column}'`).join()}
    FROM json_each(NEW.games)
    WHERE EXISTS (SELECT 1 FROM users WHERE users.id = value ->> 'player')
      AND NOT EXISTS (
        SELECT 1 FROM ledgers WHERE ledgers.id = value ->> 'player' AND NEW.mostGames > 0
          AND (ledgers.games >= NEW.mostGames OR ledgers.bytes >= NEW.mostBytes))
    ON CONFLICT (player, gameId) DO UPDATE SET
      ${CONTENT.map((column) => `${column} = excluded.${column}`).join()},
      judged = excluded.judged,
      replaced = games.replaced OR games.bytes > 0,
      copied = ${isSeedHeld('excluded', 'games.id')},
      backdated = ${isBackdated(
        'excluded',
        'games.id',
        `IIF(games.dealBoard = excluded.dealBoard, games.seq, ${ANY_SEQ})`,
      )}
    WHERE excluded.bytes > 0 AND (games.bytes = 0 OR (${IS_ORIGINAL}));

    UPDATE games SET
      revision = MAX(games.revision, mark.revision),
      removed = MAX(games.revision, mark.revision) % 2,
      replaced = games.replaced OR (mark.replaced AND games.record ->> 'origin' IS NOT 'imported'),
      returnable = games.returnable AND NOT mark.spends
    FROM (
      SELECT value ->> 'player' AS player, value ->> 'id' AS gameId,
        MAX(value ->> 'revision') AS revision, MAX(value ->> 'replaced') AS replaced,
        MAX(value ->> 'attempt' IS NOT NULL) AS spends
      FROM json_each(COALESCE(NEW.marks, '[]')) GROUP BY 1, 2) mark
    WHERE games.player = mark.player AND games.gameId = mark.gameId
      AND (mark.revision > games.revision OR mark.replaced > games.replaced
        OR (mark.spends AND games.returnable))
      AND (games.bytes > 0 OR mark.revision % 2 = 1);
    SELECT RAISE(IGNORE);
  END;`;

// One game at a time, since each attempt at a deal is compared with those before it. What was
// unranked on arrival stays so. The first release blanked the seed of a copy, and gets it back here.
const VERDICTS = `
  CREATE TABLE game_verdicts (id TEXT, ranked, board TEXT, setting TEXT, freshSeed TEXT, measures);
  CREATE TRIGGER game_judged BEFORE INSERT ON game_verdicts BEGIN
    UPDATE games SET judged = TRUE,
      ranked = ranked AND NEW.ranked,
      board = IIF(ranked, NEW.board, ''),
      setting = IIF(ranked, NEW.setting, ''),
      measures = NEW.measures,
      copied = copied OR freshSeed != NEW.freshSeed,
      freshSeed = NEW.freshSeed,
      backdated = backdated OR ${isBackdated('games', 'games.id', 'games.seq')}
    WHERE id = NEW.id AND NOT judged;
    SELECT RAISE(IGNORE);
  END;

  CREATE TRIGGER verdicts_unpacked BEFORE INSERT ON verdicts BEGIN
    INSERT INTO game_verdicts
    SELECT value ->> 'id', value ->> 'ranked', value ->> 'board', value ->> 'setting',
      value ->> 'freshSeed', value ->> 'measures'
    FROM json_each(NEW.games);
    SELECT RAISE(IGNORE);
  END;`;

/** What a game's mark adds to the digest of marks. `digestOfMarks` does the same sum. */
const markWeight = (game) =>
  `${game}.weight * (2 * ${game}.revision + ${game}.replaced) % ${DIGEST_MODULUS}`;
const isMarked = (game) => `(${game}.revision + ${game}.replaced > 0)`;
const anyChanged = (columns) =>
  columns
    .split(' ')
    .map((column) => `NEW.${column} != OLD.${column}`)
    .join(' OR ');

const STANDING = 'board setting dealBoard ranked hidden removed returnable copied backdated';

const GAMES = `
  CREATE TRIGGER games_added AFTER INSERT ON games BEGIN
    INSERT INTO ledgers (id, games, weight, bytes) VALUES (NEW.player, 1, NEW.weight, NEW.bytes)
    ON CONFLICT (id) DO UPDATE SET games = games + 1, bytes = bytes + NEW.bytes,
      weight = (weight + NEW.weight) % ${DIGEST_MODULUS};
    UPDATE games SET seq = (SELECT games FROM ledgers WHERE id = NEW.player) WHERE id = NEW.id;
    UPDATE games SET copied = TRUE WHERE id = NEW.id AND ${isSeedHeld('NEW', 'NEW.id')};
    UPDATE games SET backdated = TRUE WHERE id = NEW.id AND ${isBackdated('NEW', 'NEW.id', ANY_SEQ)};
    INSERT INTO seed_checks SELECT freshSeed FROM games WHERE id = NEW.id AND copied;
    INSERT INTO board_refreshes ${boardsOf('NEW')};
  END;

  CREATE TRIGGER games_counted AFTER UPDATE OF bytes, revision, replaced ON games
  WHEN ${anyChanged('bytes revision replaced')}
  BEGIN
    UPDATE ledgers SET bytes = bytes + MAX(0, NEW.bytes - OLD.bytes),
      marks = marks + ${isMarked('NEW')} - ${isMarked('OLD')},
      marksWeight = (marksWeight + ${DIGEST_MODULUS} + ${markWeight('NEW')} - ${markWeight('OLD')})
        % ${DIGEST_MODULUS}
    WHERE id = NEW.player;
  END;

  CREATE TRIGGER games_changed AFTER UPDATE OF ${STANDING.split(' ').join()} ON games
  WHEN ${anyChanged(STANDING)}
  BEGIN
    INSERT INTO board_refreshes ${boardsOf('OLD')} UNION ${boardsOf('NEW')};
  END;

  CREATE TRIGGER games_deleted AFTER DELETE ON games BEGIN
    DELETE FROM bests WHERE id = OLD.id || 'dealboard';
    UPDATE games SET copied = FALSE, hidden = hidden OR OLD.hidden
    WHERE NOT OLD.copied AND id = (SELECT id FROM games heir WHERE ${isMoved('OLD')} LIMIT 1);
  END;`;

const generalBoards = (player, column) => `
  SELECT DISTINCT ${column} FROM games WHERE player = ${player} AND ${column} != '' AND ${CONTENDS}`;

/** The general boards follow at once, and so do the newest games. The server does the rest. */
const relist = (player) => `
  INSERT INTO board_refreshes
    SELECT ${player}, board, '', '' FROM (${generalBoards(player, 'board')})
    UNION ALL SELECT ${player}, '', setting, '' FROM (${generalBoards(player, 'setting')});
  INSERT INTO relistings (id, lastSeq) SELECT id, games FROM ledgers WHERE id = ${player}
    ON CONFLICT (id) DO UPDATE SET lastSeq = excluded.lastSeq;
  INSERT INTO relisting_steps (player, quiet) VALUES (${player}, FALSE);`;

const ofStep = (column) => `(SELECT ${column} FROM relistings WHERE id = NEW.player)`;
const IN_STEP = `player = NEW.player AND seq BETWEEN ${ofStep('firstSeq')} AND ${ofStep('lastSeq')}`;
const USER_EXISTS = 'EXISTS (SELECT 1 FROM users WHERE id = NEW.player)';

const USERS = `
  CREATE TRIGGER relisting_stepped BEFORE INSERT ON relisting_steps BEGIN
    UPDATE relistings SET quiet = NEW.quiet, firstSeq = COALESCE((
      SELECT MIN(seq) FROM (
        SELECT seq, SUM(bytes) OVER (ORDER BY seq DESC) - bytes AS bytesBefore FROM (
          SELECT seq, bytes FROM games WHERE player = NEW.player AND seq <= ${ofStep('lastSeq')}
          ORDER BY seq DESC LIMIT ${STEP_GAMES}))
      WHERE bytesBefore < ${STEP_BYTES}), 0)
    WHERE id = NEW.player;
    DELETE FROM games WHERE ${IN_STEP} AND NOT ${USER_EXISTS};
    INSERT INTO board_refreshes SELECT player, '', '', dealBoard FROM games WHERE ${IN_STEP};
    UPDATE relistings SET quiet = FALSE, lastSeq = firstSeq - 1 WHERE id = NEW.player;
    DELETE FROM relistings WHERE id = NEW.player AND lastSeq < 1;
    SELECT RAISE(IGNORE);
  END;

  CREATE TRIGGER users_listed AFTER UPDATE ON users WHEN ${anyChanged('listed hidden')} BEGIN
    ${relist('NEW.id')}
  END;

  CREATE TRIGGER users_renamed AFTER UPDATE ON users WHEN ${anyChanged('name avatar')} BEGIN
    UPDATE boards SET changed = TRUE WHERE id IN (
      SELECT lower(hex(board)) FROM (
        ${generalBoards('NEW.id', 'board')}
        UNION ALL SELECT * FROM (
          SELECT dealBoard FROM games WHERE player = NEW.id ORDER BY seq DESC LIMIT ${STEP_GAMES})));
  END;

  CREATE TRIGGER users_deleted AFTER DELETE ON users BEGIN
    ${relist('OLD.id')}
    DELETE FROM ledgers WHERE id = OLD.id;
  END;`;

const bucketsOf = (best) =>
  `SELECT '' AS measure, ${best}.tier AS bucket
   UNION ALL SELECT key, value FROM json_each(${best}.measures)`;

// Events for thousands of old deals would hold up those of the boards that people are watching.
const isQuiet = (best) => `EXISTS (SELECT 1 FROM relistings WHERE id = ${best}.player AND quiet)`;

const BESTS = `
  CREATE TRIGGER bests_added AFTER INSERT ON bests BEGIN
    INSERT INTO counts (id, board, measure, bucket, players)
    SELECT lower(hex(randomblob(10))), NEW.board, measure, bucket, 1
    FROM (${bucketsOf('NEW')}) WHERE TRUE
    ON CONFLICT (board, measure, bucket) DO UPDATE SET players = players + 1;
    INSERT INTO boards (id, changed)
    SELECT lower(hex(NEW.board)), NOT ${isQuiet('NEW')} WHERE NEW.announced
    ON CONFLICT (id) DO UPDATE SET changed = changed OR excluded.changed;
  END;

  CREATE TRIGGER bests_removed AFTER DELETE ON bests BEGIN
    UPDATE counts SET players = players - 1
    WHERE board = OLD.board AND (measure, bucket) IN (${bucketsOf('OLD')});
    DELETE FROM counts WHERE board = OLD.board AND players = 0;
    UPDATE boards SET changed = changed OR NOT ${isQuiet('OLD')} WHERE id = lower(hex(OLD.board));
  END;

  CREATE TRIGGER boards_emptied AFTER UPDATE ON boards WHEN NOT NEW.changed BEGIN
    DELETE FROM boards WHERE id = NEW.id
      AND NOT EXISTS (SELECT 1 FROM bests WHERE board = CAST(unhex(NEW.id) AS TEXT));
  END;`;

const FIRST_TRIGGERS = `uploads_unpacked games_added games_moderated users_listed users_renamed
  users_deleted bests_added bests_removed`.split(/\s+/);

migrate((app) => {
  const dropped = FIRST_TRIGGERS.map((name) => `DROP TRIGGER ${name};`);
  const created = [REFRESHES, SEEDS, UPLOADS, VERDICTS, GAMES, USERS, BESTS];
  for (const sql of [...dropped, ...created]) app.db().newQuery(sql).execute();
});
