// An account's tokens end when its `tokenKey` changes. The start of the key, read with a leaderboard's
// row, lets the server trust a token that it has checked before. It is far too short to sign one.
const STAMP = 'CAST(substr(u.tokenKey, 1, 8) AS TEXT) AS loginStamp';

migrate((app) => {
  for (const name of ['board_rows', 'ranked_rows']) {
    const view = app.findCollectionByNameOrId(name);
    view.viewQuery = view.viewQuery.replace('u.avatar,', `u.avatar, ${STAMP},`);
    app.save(view);
  }
});
