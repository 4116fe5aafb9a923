// The results of a group's own races. A score names its player by id, and goes when they do.

const MOST_KEPT = 20;

const tidy = (groupId) => `
  UPDATE group_races SET scores = (
    SELECT json_group_array(json(value)) FROM json_each(scores)
    WHERE value ->> 'id' IN (SELECT player FROM group_members WHERE groupId = ${groupId}))
  WHERE groupId = ${groupId};
  DELETE FROM group_races WHERE groupId = ${groupId} AND scores = '[]';`;

const TRIGGERS = `
  CREATE TRIGGER group_races_once BEFORE INSERT ON group_races BEGIN
    SELECT RAISE(IGNORE) FROM group_races WHERE matchId = NEW.matchId;
  END;

  -- A player, or the whole group, may have gone while the race was run.
  CREATE TRIGGER group_races_added AFTER INSERT ON group_races BEGIN
    ${tidy('NEW.groupId')}
    DELETE FROM group_races WHERE id IN (
      SELECT id FROM group_races WHERE groupId = NEW.groupId
      ORDER BY endedAt DESC LIMIT -1 OFFSET ${MOST_KEPT});
  END;

  -- Before its people go, or each of them would rewrite every race.
  CREATE TRIGGER group_races_deleted BEFORE DELETE ON groups BEGIN
    DELETE FROM group_races WHERE groupId = OLD.id;
  END;

  CREATE TRIGGER racer_left AFTER DELETE ON group_members BEGIN ${tidy('OLD.groupId')} END;

  CREATE TRIGGER racer_moved AFTER UPDATE OF groupId ON group_members
  WHEN NEW.groupId != OLD.groupId BEGIN ${tidy('OLD.groupId')} END;`;

migrate((app) => {
  app.save(
    new Collection({
      type: 'base',
      name: 'group_races',
      fields: [
        { name: 'groupId', type: 'text' },
        { name: 'matchId', type: 'text' },
        { name: 'endedAt', type: 'number' },
        // What belongs to no one player: the options, the teams and the facts most missed.
        { name: 'summary', type: 'json', maxSize: 20000 },
        { name: 'scores', type: 'json', maxSize: 20000 },
      ],
      indexes: [
        'CREATE UNIQUE INDEX group_races_by_match ON group_races (matchId)',
        'CREATE INDEX group_races_by_group ON group_races (groupId, endedAt)',
      ],
    }),
  );
  app.db().newQuery(TRIGGERS).execute();
});
