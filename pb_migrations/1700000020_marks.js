// Columns for removed games, for the upload quota and for judging stored games again.

const text = (name) => ({ name, type: 'text' });
const number = (name) => ({ name, type: 'number' });
const bool = (name) => ({ name, type: 'bool' });
const json = (name) => ({ name, type: 'json', maxSize: 30000000 });

const CONTENDS = 'NOT hidden AND NOT removed AND NOT copied';

function extend(app, name, fields, indexes) {
  const collection = app.findCollectionByNameOrId(name);
  collection.fields.addMarshaledJSON(JSON.stringify(fields));
  if (indexes) collection.indexes = indexes;
  app.save(collection);
}

migrate((app) => {
  extend(
    app,
    'games',
    [
      // The game's mark. A game that was removed before it arrived has no record, and 0 bytes.
      number('revision'),
      bool('removed'),
      bool('replaced'),
      // It was moved here. If that is undone, it has not spent this player's try at its deal.
      bool('returnable'),
      // Another game holds its fresh seed.
      bool('copied'),
      // It claims to be the first attempt at its deal, but came after one that was no better.
      bool('backdated'),
      // False in every row from before today's rules. The server judges those again.
      bool('judged'),
    ],
    [
      'CREATE UNIQUE INDEX games_by_id ON games (player, gameId)',
      'CREATE INDEX games_by_seq ON games (player, seq, removed)',
      `CREATE INDEX games_by_board ON games (player, board, sortKey DESC, startedAt, gameId) WHERE board != '' AND ${CONTENDS}`,
      `CREATE INDEX games_by_setting ON games (player, setting, sortKey DESC, startedAt, gameId) WHERE setting != '' AND ${CONTENDS}`,
      "CREATE INDEX games_by_deal ON games (player, dealBoard, startedAt, gameId, seq) WHERE dealBoard != '' AND NOT backdated AND removed + returnable < 2",
      "CREATE INDEX games_by_seed ON games (freshSeed, copied, gameId) WHERE freshSeed != ''",
      'CREATE INDEX games_marked ON games (player) WHERE revision + replaced > 0',
      'CREATE INDEX games_not_judged ON games (player, seq) WHERE NOT judged',
    ],
  );

  // The marks have a digest of their own.
  extend(app, 'ledgers', ['bytes', 'marks', 'marksWeight'].map(number));
  const weigh =
    'UPDATE ledgers SET bytes = (SELECT TOTAL(bytes) FROM games WHERE player = ledgers.id)';
  app.db().newQuery(weigh).execute();

  // A quota of 0 is none.
  extend(app, 'uploads', [json('marks'), number('mostGames'), number('mostBytes')]);

  const collections = [
    // Always empty, like `uploads`. A row written here gives stored games a new standing.
    { name: 'verdicts', fields: [json('games')] },
    {
      // A player who left or joined the boards, or was deleted, and whose games up to `lastSeq`
      // have yet to follow. Its id is the player's. The other fields serve the step under way.
      name: 'relistings',
      fields: [number('lastSeq'), number('firstSeq'), bool('quiet')],
    },
    // Always empty. A row written here does the next part of that player's relisting.
    { name: 'relisting_steps', fields: [text('player'), bool('quiet')] },
  ];
  for (const collection of collections) app.save(new Collection({ type: 'base', ...collection }));
});
