// A match can be taken out of the running totals, and the results of races no longer grow for ever.

const MOST_SOLVED = 200;
const RESULTS_KEPT = 200000;
/** A guest this high on the totals is kept even when all of their results have gone. */
const PLACES_KEPT = 1000;

const SEATS = `
  SELECT r.id, r.matchId, r.endedAt, r.racer, r.score, r.solved, r.removed,
    CAST(r.rowid AS INTEGER) AS position,
    CAST(COALESCE(u.name, r.guestName) AS TEXT) AS username
  FROM race_results r LEFT JOIN users u ON u.id = r.racer`;

// A removed result stays as a mark, so that it is not counted when it is sent again.
const TRIGGERS = `
  CREATE TRIGGER race_results_removed AFTER UPDATE OF removed ON race_results
  WHEN NEW.removed AND NOT OLD.removed
  BEGIN
    UPDATE race_totals SET score = score - OLD.score, totalSolved = totalSolved - OLD.solved,
      gamesPlayed = gamesPlayed - 1
    WHERE racer = OLD.racer;
    DELETE FROM race_totals WHERE racer = OLD.racer AND gamesPlayed = 0 AND NOT hidden;
  END;

  CREATE TRIGGER race_results_restored AFTER UPDATE OF removed ON race_results
  WHEN OLD.removed AND NOT NEW.removed
  BEGIN
    INSERT INTO race_totals (id, racer, guestName, score, totalSolved, gamesPlayed)
    VALUES (NEW.id, NEW.racer, NEW.guestName, NEW.score, NEW.solved, 1)
    ON CONFLICT (racer) DO UPDATE SET score = score + NEW.score,
      totalSolved = totalSolved + NEW.solved, gamesPlayed = gamesPlayed + 1;
  END;

  CREATE TRIGGER race_results_pruned AFTER INSERT ON race_results BEGIN
    DELETE FROM race_results WHERE rowid <= NEW.rowid - ${RESULTS_KEPT};
  END;

  CREATE TRIGGER race_guests_pruned AFTER DELETE ON race_results
  WHEN OLD.guestName != '' AND NOT EXISTS (SELECT 1 FROM race_results WHERE racer = OLD.racer)
  BEGIN
    DELETE FROM race_totals WHERE racer = OLD.racer AND NOT hidden AND score <=
      (SELECT score FROM race_totals ORDER BY score DESC LIMIT 1 OFFSET ${PLACES_KEPT});
  END;`;

// Older rows hold only the right answers, so they are judged by those.
const JUDGE_AGAIN = `
  UPDATE race_results SET matchId = substr(entry, 1, instr(entry || '-', '-') - 1);
  UPDATE race_results SET removed = TRUE
  WHERE solved > ${MOST_SOLVED} OR racer = 'guest:big screen';
  DELETE FROM race_results WHERE removed;`;

migrate((app) => {
  const results = app.findCollectionByNameOrId('race_results');
  results.fields.add(new TextField({ name: 'matchId' }));
  // Zero where it is not known.
  results.fields.add(new NumberField({ name: 'endedAt' }));
  results.fields.add(new BoolField({ name: 'removed' }));
  results.addIndex('race_results_by_match', false, 'matchId', '');
  app.save(results);
  app.save(new Collection({ type: 'view', name: 'race_seats', viewQuery: SEATS }));
  app.db().newQuery(TRIGGERS).execute();
  app.db().newQuery(JUDGE_AGAIN).execute();
});
