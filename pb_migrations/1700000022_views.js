const IS_ON = (kind) => `EXISTS (SELECT 1 FROM bests WHERE id = g.id || '${kind}')`;

const NEW_VIEWS = {
  game_marks: `
    SELECT u.id, (
      SELECT json_group_array(
        json_array(gameId, revision, replaced, IIF(returnable, '', dealBoard), startedAt))
      FROM games WHERE player = u.id AND revision + replaced > 0) AS marks
    FROM users u`,
  games_to_judge: 'SELECT id, player, seq, bytes FROM games WHERE NOT judged',
};

const CHANGES = {
  accounts: (query) =>
    query.replace(
      'l.weight,',
      "l.weight, CAST(COALESCE(l.marks || '-' || l.marksWeight, '0-0') AS TEXT) AS marksDigest,",
    ),
  game_sizes: () => 'SELECT id, player, gameId, seq, bytes, revision, removed FROM games',
  // Every public entry, and every hidden one. `place` is 1 for a hidden entry, 2 for a general
  // board, 3 for a daily game or a challenge, and 4 for the board of the player's own deal.
  moderated: () => `
    SELECT g.id, g.player, g.hidden, g.summary, g.dealBoard, g.startedAt,
      CAST(IIF(g.hidden, 1, IIF(${IS_ON('board')}, 2, IIF(g.freshSeed = '' OR g.copied, 3, 4)))
        AS INT) AS place
    FROM games g
    WHERE (g.hidden AND NOT g.removed) OR ${IS_ON('board')} OR ${IS_ON('dealboard')}`,
  // The rows of a player who has just left the boards are taken off in steps, but none shows.
  board_rows: (query) => `${query} WHERE u.listed AND NOT u.hidden`,
  ranked_rows: (query) => `${query} WHERE u.listed AND NOT u.hidden`,
};

migrate((app) => {
  for (const [name, viewQuery] of Object.entries(NEW_VIEWS)) {
    app.save(new Collection({ type: 'view', name, viewQuery }));
  }
  for (const [name, change] of Object.entries(CHANGES)) {
    const view = app.findCollectionByNameOrId(name);
    view.viewQuery = change(view.viewQuery);
    app.save(view);
  }
});
