// İ now folds to i, and the two apostrophes that Unicode counts as letters fold to ’.
const folded = (key) =>
  `replace(replace(replace(${key}, 'i' || char(775), 'i'), char(699), '’'), char(700), '’')`;

// Where two accounts would share a key, one keeps its old key, which a login tries first.
const ACCOUNTS = `
  UPDATE OR IGNORE users SET nameKey = ${folded('nameKey')} WHERE nameKey != ${folded('nameKey')}`;

// A guest's totals go by the key alone, so those of one name are added up.
const CHANGES = `racer != ${folded('racer')}`;
const GUESTS = `
  UPDATE race_results SET racer = ${folded('racer')} WHERE ${CHANGES};
  UPDATE OR IGNORE race_totals SET racer = ${folded('racer')} WHERE ${CHANGES};
  UPDATE race_totals AS kept
  SET score = kept.score + other.score, totalSolved = kept.totalSolved + other.totalSolved,
    gamesPlayed = kept.gamesPlayed + other.gamesPlayed, hidden = kept.hidden OR other.hidden
  FROM (
    SELECT ${folded('racer')} AS key, SUM(score) AS score, SUM(totalSolved) AS totalSolved,
      SUM(gamesPlayed) AS gamesPlayed, MAX(hidden) AS hidden
    FROM race_totals WHERE ${CHANGES} GROUP BY key) AS other
  WHERE kept.racer = other.key;
  DELETE FROM race_totals WHERE ${CHANGES};`;

migrate((app) => {
  app.db().newQuery(ACCOUNTS).execute();
  app.db().newQuery(GUESTS).execute();
});
