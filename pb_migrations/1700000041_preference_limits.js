// Counted in the write itself, so that edits sent at once cannot pass the limit together.
const AT_MOST_200 = `
  CREATE TRIGGER preferences_limited BEFORE INSERT ON preferences
  WHEN (SELECT COUNT(*) FROM preferences WHERE player = NEW.player) >= 200 BEGIN
    SELECT RAISE(ABORT, 'The account has no room for another preference.');
  END;`;

// SQLite cannot read JSON that is nested over 1,000 deep, so one such value closed its account.
const CLEAR_UNREADABLE = `UPDATE preferences SET json = 'null' WHERE NOT json_valid(json)`;

migrate((app) => {
  app.db().newQuery(AT_MOST_200).execute();
  app.db().newQuery(CLEAR_UNREADABLE).execute();
});
