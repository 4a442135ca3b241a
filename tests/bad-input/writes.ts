/** Hears of each row that the bot's own connection inserts, changes or deletes. */
export class Writes {
  private seen: { table: string; campaignId: number | null }[] = [];

  constructor(sqlite) {
    sqlite.function('written', (table, campaignId) => this.seen.push({ table, campaignId }));
    const tables = sqlite.prepare("select name from sqlite_master where type = 'table' and name not like 'sqlite%'");
    for (const table of tables.pluck().all()) {
      const columns = sqlite.pragma(`table_info("${table}")`).map(({ name }) => name);
      const key = table === 'campaigns' ? 'id' : columns.find((name) => name === 'campaign_id');
      for (const [change, row] of Object.entries({ insert: 'new', update: 'new', delete: 'old' })) {
        const call = `select written('${table}', ${key ? `${row}.${key}` : 'null'})`;
        sqlite.exec(`create temp trigger "${table} ${change}" after ${change} on "${table}" begin ${call}; end`);
      }
    }
  }

  async during(work: () => Promise<unknown>) {
    this.seen = [];
    await work();
    return this.seen.splice(0);
  }
}
