import type { Channel, Guild } from '../../src/practice/stand-in/model.ts';
import type { Table } from '../support/table.ts';
import { FAREWELLS, Wanderer } from '../support/wanderer.ts';
import { Reach } from '../support/wanderer-reach.ts';
import { Luck } from '../support/wanderer-values.ts';
import { readBoard } from './board.ts';
import { DAY, Member, type Temper } from './folk.ts';
import type { Check, Ledger } from './ledger.ts';
import { doTurns, TO_POST } from './turns.ts';

const PLAYERS: Temper[] = ['prompt', 'prompt', 'prompt', 'slow', 'slow', 'away', 'silent', 'gone'];
const GMS: Temper[] = ['prompt', 'prompt', 'prompt', 'prompt', 'slow', 'away', 'silent', 'gone'];
/** In hours; 0 is off. */
const PACES = [48, 48, 48, 48, 24, 12, 72, 168, 0];
/** The checks must know the pace and everyone's quiet hours, and files are slow to make. */
const SHUNNED = new RegExp(`${FAREWELLS.source}| (me|campaign (settings|export)|download-my-data)$`);
/** In paces, or in the slowest person's absences if those are longer. */
const LONGEST_LULL = 8;

/** One campaign's people, and what they do from day to day. */
export class Group {
  readonly table: Table;
  readonly ledger: Ledger;
  readonly luck: Luck;
  readonly game: 'after-the-end' | 'post-self';
  readonly pace: number;
  readonly channel: Channel;
  readonly members: Member[];
  /** Set once the GM sets no more challenges. */
  calm = false;
  private readonly name: string;
  private readonly guild: Guild;
  private readonly moderator: Wanderer;
  private readonly rescued: boolean;
  private lull = 0;

  constructor(table: Table, ledger: Ledger, seed: number, watch) {
    const luck = new Luck(seed);
    Object.assign(this, {
      table,
      ledger,
      luck,
      name: `Table ${seed}`,
      pace: luck.pick(PACES),
      rescued: luck.chance(0.8),
    });
    this.game = seed % 2 ? 'post-self' : 'after-the-end';
    this.guild = table.addGuild(this.name);
    const home = table.addChannel('game', { guild: this.guild });
    const people = Array.from({ length: luck.between(4, 7) }, (_, at) =>
      table.person(`P${seed}${'abcdefg'[at]}`, this.guild),
    );
    this.channel = luck.chance(0.15) ? table.admin.addThread(home, 'play', people[0]) : home;
    const habits = { luck, reach: new Reach(), shuns: SHUNNED, watch };
    const [moderator, ...wanderers] = people.map((it) => new Wanderer(table, it.in(this.channel), habits));
    table.admin.addMember(this.guild, moderator.person, ['ManageChannels']);
    this.moderator = moderator;
    this.members = wanderers.map((wanderer, at) => {
      const wait = at > 2 && luck.chance(0.4) ? luck.between(5, 50) : luck.next();
      return new Member(wanderer, luck.pick(at === 0 ? GMS : PLAYERS), table.now() + wait * DAY + (at === 0 ? DAY : 0));
    });
  }

  board() {
    return readBoard(this.table.discord.world, this.channel);
  }

  get gm() {
    const { gm } = this.board();
    return this.members.find(({ name }) => name === gm);
  }

  fail(check: Check, why: string) {
    const when = new Date(this.table.now()).toISOString();
    this.ledger.fail(check, `${this.name}, ${when}: ${why}\n${this.board().text}`);
  }

  /** For what is pressed for a check's sake, and so is not counted as an action. */
  unwatched({ wanderer }: Member) {
    return new Wanderer(this.table, wanderer.person, { luck: this.luck });
  }

  peek(member: Member) {
    return this.unwatched(member).owed();
  }

  async open() {
    const [gm] = this.members;
    gm.arrived = true;
    await gm.wanderer.run('campaign start', { game: this.game, name: this.name });
    await gm.wanderer.run('campaign settings', { pace: this.pace ? `${this.pace} hours` : 'off' });
    await gm.setPreferences();
    this.ledger.counts.add(`campaigns of ${this.game}`);
    for (const { temper } of this.members) this.ledger.counts.add(`people: ${temper}`);
  }

  /** Whoever is due looks in. */
  async live() {
    const now = this.table.now();
    for (const member of this.members.filter((it) => it.inServer && it.nextLook <= now)) {
      member.rest(now);
      if (member.arrived && now >= member.fadesAt) this.fade(member);
      else if (this.table.bot) await this.visit(member);
      else if (this.luck.chance(0.3)) await member.wanderer.post();
    }
  }

  /** Once a day: the board waits on someone who is there, and a table with a live GM keeps its active players busy. */
  async inspect() {
    const { gm, luck, ledger } = this;
    const board = this.board();
    if (board.waits.length === 0) this.fail('stuck', 'the board waits on nobody');
    for (const { name } of board.waits)
      if (!board.seats(name)) this.fail('stuck', `${name} is waited on, with no seat`);
    const now = this.table.now();
    const active = this.members.filter(
      (it) => it !== gm && board.seats(it.name) && it.fadesAt > now && it.awayUntil < now,
    );
    if (gm.fadesAt <= now || active.length === 0 || !this.pace) this.lull = 0;
    else if (!board.paused && gm.awayUntil < now) this.lull++;
    if (active.some(({ name }) => board.waitsOn(name).length > 0)) this.lull = 0;
    ledger.longestLull = Math.max(ledger.longestLull, this.lull);
    if (this.lull === LONGEST_LULL * Math.max(5, this.pace / 24))
      this.fail('stuck', `nothing asked of any active player for ${this.lull} days`);
    if (gm.fadesAt < now - 7 * DAY && this.rescued && active.length > 0 && luck.chance(0.3))
      await this.rescue(active[0]);
  }

  /** At the end all who are left turn up, and from wherever the campaign stands the spotlight must go round. */
  async reunite() {
    const here = this.members.filter((it) => it.inServer && it.arrived);
    if (here.length === 0) return this.ledger.counts.add('campaigns that everyone left');
    if (!this.gm.inServer) await this.rescue(here[0]);
    const { gm } = this;
    if (this.board().paused) await gm.wanderer.run('campaign resume', {});
    this.calm = true;
    const posted = new Set<string>();
    for (let round = 0; round < 15; round++) {
      // The GM may only now admit someone who knocked and has since left the server.
      for (const { name } of this.members.filter((it) => !it.inServer && this.board().seats(it.name))) {
        await gm.wanderer.run('campaign remove', { who: name });
      }
      for (const member of here)
        for (const what of await doTurns(this, member)) if (TO_POST.includes(what)) posted.add(what);
      if (posted.size === (this.board().deserted ? 1 : 2))
        return this.ledger.counts.add('campaigns that could go on at the end');
    }
    this.fail('stuck', 'the spotlight does not go round, though everyone does what My turn says');
  }

  private async rescue(heir: Member) {
    await this.happens('hand-overs by a moderator', this.moderator.run('campaign hand-over', { to: heir.id }));
  }

  private fade(member: Member) {
    member.nextLook = Number.POSITIVE_INFINITY;
    member.inServer = member.temper !== 'gone';
    if (!member.inServer) this.table.admin.removeMember(this.guild, member);
    this.ledger.counts.add(
      `${member === this.gm ? 'GMs' : 'players'} who ${member.inServer ? 'fell silent' : 'left the server'}`,
    );
  }

  private async happens(what: string, deed) {
    if (!(await deed).refused) this.ledger.counts.add(what);
  }

  private async visit(member: Member) {
    const { luck, table } = this;
    const { wanderer } = member;
    if (!member.arrived) await member.setPreferences();
    if (!this.board().seats(member.name) && (!member.arrived || luck.chance(0.15))) {
      const begun = !this.board().waits.some(({ what }) => what.startsWith('begin'));
      await this.happens(
        begun ? 'requests to join late' : 'joins before the beginning',
        wanderer.run('campaign join', {}),
      );
    }
    member.arrived = true;
    if (!this.board().seats(member.name)) return;

    if (luck.chance(0.1)) await wanderer.run(luck.pick(['recap', 'sheet', 'inbox']), {});
    const done = await doTurns(this, member, { looks: luck.chance(0.1) });
    if (done.length > 0 && member !== this.gm) this.lull = 0;
    const dice = this.game === 'post-self' && member !== this.gm ? luck.pick(['canny', 'whim', 'savvy']) : '2d6';
    if (done.length > 0 && luck.chance(0.15)) await wanderer.run('roll', { dice });
    if (luck.chance(0.1)) await wanderer.wander();
    if (member === this.gm) await this.manage(member);
    else if (luck.chance(0.004)) await this.happens('players who left the table', wanderer.run('campaign leave', {}));
    if (member.temper === 'away' && luck.chance(0.08)) {
      const days = luck.between(3, 14);
      await this.happens('absences', wanderer.run('away', { until: `${days} days` }));
      member.nextLook = table.now() + days * DAY;
    }
  }

  private async manage({ wanderer }: Member) {
    const { luck } = this;
    const board = this.board();
    const other = luck.pick(this.members.filter((it) => it.name !== board.gm && board.seats(it.name)));
    if (board.paused && luck.chance(0.4)) await wanderer.run('campaign resume', {});
    else if (luck.chance(0.01)) await this.happens('pauses', wanderer.run('campaign pause', {}));
    else if (other && luck.chance(0.006))
      await this.happens('hand-overs', wanderer.run('campaign hand-over', { to: other.id }));
    else if (other?.unanswered > 1 && luck.chance(0.05))
      await this.happens('removals', wanderer.run('campaign remove', { who: other.name }));
  }
}
