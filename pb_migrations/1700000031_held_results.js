// A device that missed the end of a game collects the room's result too, and the table has a size.

const MOST_BYTES = 200000000;
/** What a row costs beside its record or result. */
const ROW_BYTES = 300;

// `bytesSoFar` counts all that was ever held, so the oldest rows are found without a sum.
const BOUNDED = `
  CREATE TRIGGER held_games_bounded AFTER INSERT ON held_games BEGIN
    UPDATE held_games SET bytesSoFar = (SELECT max(bytesSoFar) FROM held_games) + ${ROW_BYTES}
      + ifnull(length(NEW.record), 0) + ifnull(length(NEW.result), 0)
    WHERE id = NEW.id;
    DELETE FROM held_games
    WHERE bytesSoFar < (SELECT max(bytesSoFar) FROM held_games) - ${MOST_BYTES};
  END;`;

migrate((app) => {
  const held = app.findCollectionByNameOrId('held_games');
  held.fields.add(new JSONField({ name: 'result', maxSize: 200000 }));
  held.fields.add(new NumberField({ name: 'bytesSoFar' }));
  held.addIndex('held_games_by_bytes', false, 'bytesSoFar', '');
  app.save(held);
  app.db().newQuery(BOUNDED).execute();
});
