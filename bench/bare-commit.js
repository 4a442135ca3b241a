/** A statement that commits one small row, durably. */
export function bareInsert(sqlite) {
  sqlite.exec('pragma journal_mode = WAL; pragma synchronous = FULL; create table rolls (total)');
  return sqlite.prepare('insert into rolls values (7)');
}
