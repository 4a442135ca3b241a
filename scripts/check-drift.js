// Fails if the schema has changed without a migration, or the migrations' SQL does not build the schema.
import { deepStrictEqual } from 'node:assert';
import { execFileSync } from 'node:child_process';
import { cpSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, relative } from 'node:path';
import Database from 'better-sqlite3';
import { readMigrationFiles } from 'drizzle-orm/migrator';
import config from '../drizzle.config.js';

/** drizzle-kit takes only relative paths, and can fail with status 0, so the files are what is judged. */
function generate(out) {
  const options = [`--dialect=${config.dialect}`, `--schema=${config.schema}`, `--out=${relative('.', out)}`];
  return execFileSync(process.execPath, ['node_modules/drizzle-kit/bin.cjs', 'generate', ...options], {
    encoding: 'utf8',
  });
}

/** The columns, keys and indexes that a folder of migrations builds, in no matter what order. */
function shapeBuiltBy(migrationsFolder) {
  const sqlite = new Database(':memory:');
  for (const { sql } of readMigrationFiles({ migrationsFolder })) sqlite.exec(sql.join('\n'));
  const ofTables = (fields, pragma) =>
    `select t.name, ${fields} from sqlite_schema t, ${pragma}(t.name) p where t.type = 'table' and t.name not like 'sqlite%'`;
  return [
    ofTables('p.name, lower(p.type), p."notnull", p.dflt_value, p.pk', 'pragma_table_info'),
    ofTables('p."from", p."table", p."to", p.on_delete', 'pragma_foreign_key_list'),
    "select sql from sqlite_schema where type = 'index' and sql is not null",
  ].flatMap((query) => sqlite.prepare(query).raw().all().map(String).sort());
}

const scratch = mkdtempSync(join(tmpdir(), 'afterword-drift-'));
try {
  const [continued, afresh] = [join(scratch, 'continued'), join(scratch, 'afresh')];
  cpSync(config.out, continued, { recursive: true });
  const said = generate(continued);
  if (!said.includes('No schema changes') || readdirSync(continued).length !== readdirSync(config.out).length) {
    throw new Error('The schema has changes that no migration makes. Run: npm run migration');
  }
  generate(afresh);
  deepStrictEqual(shapeBuiltBy(config.out), shapeBuiltBy(afresh));
  console.log('The schema and the migrations agree.');
} finally {
  rmSync(scratch, { recursive: true });
}
