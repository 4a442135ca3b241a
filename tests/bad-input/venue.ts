import { RESTJSONErrorCodes as Code, InteractionType } from 'discord-api-types/v10';
import type { Act, Interaction } from '../../src/practice/stand-in/interactions.ts';
import type { Channel } from '../../src/practice/stand-in/model.ts';
import { BOT_ID } from '../../src/practice/stand-in/world.ts';
import type { Tally } from '../simulation/ledger.ts';
import type { Person } from '../support/person.ts';
import type { Table } from '../support/table.ts';
import { Wanderer } from '../support/wanderer.ts';
import type { Luck } from '../support/wanderer-values.ts';
import { MARK, Oddities } from './oddities.ts';
import { Writes } from './writes.ts';

/** Anyone in the channel may use these. */
const FOR_ANYONE = /^handler (join|erase-for-good)$/;
/** These act for whoever presses them, or on what the players share. */
const FOR_ANY_PLAYER =
  /^\w+ (still-my-turn|compose|whisper|add-boundary|give-words|approve-ship|virtue-card|moved-me|sway|vote-on-words|stance|edit-note|x-card|undo|assign-posts|turn|come-back|away-for|take-command)$/;

const ODD_NAMES = ['**_gm_', '@everyone', '\u202eenna 👩‍🚀', '`'.repeat(32), 'Discord\u200b'];

export interface Findings {
  luck: Luck;
  /** Interactions sent, by the part that they were for. */
  sent: Tally;
  counts: Tally;
  failures: Set<string>;
}

/** A server with a campaign under test and another next door, and the checks on all that is sent there. */
export class Venue {
  readonly table: Table;
  readonly findings: Findings;
  readonly odd: Oddities;
  readonly regulars: Person[];
  /** Arguments that real controls have carried. */
  readonly words: string[] = [];
  private readonly bystander: Person;
  private readonly stranger: Person;
  private readonly nextDoor: Channel;
  private readonly lobby: Channel;
  private readonly writes: Writes;
  private readonly past: { way: string; act: Act }[] = [];
  private reported = 0;

  constructor(table: Table, findings: Findings) {
    this.table = table;
    this.findings = findings;
    this.bystander = table.person('Bystander');
    this.stranger = table.person('Stranger');
    const names = findings.luck.chance(0.5) ? ODD_NAMES : ['Max', 'Ada', 'Ada', 'Rareș', 'Lee'];
    this.regulars = names.map((name) => table.person(name));
    this.nextDoor = table.addChannel('next-door');
    this.lobby = table.addChannel('lobby');
    this.odd = new Oddities(findings.luck, this.bystander.id);
    this.writes = new Writes(this.store.sqlite);
    table.admin.closeDms(this.regulars[1]);
    table.expectRefusal(Code.CannotSendMessagesToThisUser, Code.InvalidActionOnArchivedThread);
  }

  get store() {
    return this.table.bot.services.store;
  }

  /** The stranger runs the campaign next door, and the regulars play in it too. */
  async openNextDoor(game: string) {
    await this.stranger.in(this.nextDoor).run('/campaign start', { game, name: 'Next door' });
    for (const person of this.regulars) await person.in(this.nextDoor).press('Join');
  }

  remember(way: string, act: Act) {
    this.past.push({ way, act });
    for (const word of act.data.custom_id?.replace(/#\d+$/, '').split(':').slice(2) ?? []) this.words.push(word);
  }

  /** Something that was sent before, and is likely stale by now. */
  async replay() {
    const old = this.findings.luck.pick(this.past.filter(({ act }) => act.data.custom_id));
    if (old) await this.send(old.way, this.odd.note('stale control', old.act));
  }

  async send(way: string, act: Act) {
    const { world, interactions } = this.table.discord;
    // A press always comes from some message.
    const stray = act.type === InteractionType.MessageComponent ? this.nextDoor.messageIds[1] : undefined;
    const messageId = world.state.messages.get(act.messageId)?.channelId === act.channelId ? act.messageId : stray;
    this.table.beginAct();
    const interaction = interactions.send({ ...act, messageId });
    await interaction.settled;
    await this.table.settle();
    this.review(way, interaction);
  }

  /** Sends a good press or form from each wrong person and place, and fails any that writes to its campaign. */
  async misdirect(way: string, act: Act) {
    const [name, id, ...args] = act.data.custom_id.split(':');
    const campaign = this.store.campaign(Number.parseInt(id, 10));
    if (!campaign || !this.table.discord.world.channel(act.channelId).guildId) return;
    const roleOf = ({ id }) => this.table.bot.services.play.see(campaign, id).seat?.role;
    const other = this.regulars.find((it) => it.id !== act.userId && roleOf(it) === 'player');
    const ownThing = args.some((it) => Number.parseInt(it, 10) > 0) || roleOf({ id: act.userId }) === 'gm';
    const owed = other ? await new Wanderer(this.table, other, { luck: this.findings.luck }).owed() : [];
    const owesItToo = owed.some(({ controls }) =>
      controls.some(({ control }) => control.custom_id.split('#')[0] === act.data.custom_id.split('#')[0]),
    );
    const as = (campaignId) => ({ ...act.data, custom_id: [name, campaignId, ...args].join(':') });
    const wrongs = {
      'another channel': { channelId: this.lobby.id },
      'another campaign’s channel': { channelId: this.nextDoor.id },
      'another campaign’s id': { channelId: this.nextDoor.id, data: as(1) },
      'no campaign’s id': !FOR_ANYONE.test(way) && { data: as(0) },
      'a stranger': !FOR_ANYONE.test(way) && { userId: this.stranger.id },
      'a stranger’s direct messages': { userId: this.stranger.id, channelId: this.stranger.in('dm').channel.id },
      'another player': other &&
        ownThing &&
        !owesItToo &&
        !FOR_ANY_PLAYER.test(way) &&
        !FOR_ANYONE.test(way) && { userId: other.id },
    };
    for (const [wrong, change] of Object.entries(wrongs)) {
      if (!change || campaign.id === 1) continue;
      const written = await this.writes.during(() =>
        this.send(way, this.odd.note('misdirected control', { ...act, ...change })),
      );
      // A player's refused form is kept for them, for Fix.
      const kept = ({ table }) => wrong === 'another player' && table === 'refused_forms';
      if (written.some((it) => it.campaignId === campaign.id && !kept(it)))
        this.fail(`${way} from ${wrong} wrote to the database`);
    }
  }

  /** Looks over all that an interaction led to. */
  review(way: string, interaction?: Interaction) {
    const { table, findings } = this;
    const { api } = table.discord;
    const after = `after ${way} ${JSON.stringify(interaction?.data)?.slice(0, 500)}`;
    if (interaction) findings.sent.add(way);
    for (const { message } of table.versions.splice(0)) {
      const ours = message.authorId === BOT_ID || message.webhook;
      if (ours && message.pinged.includes(this.bystander.id)) this.fail(`Typed text pinged someone, ${after}`);
    }
    for (const { body, route } of api.calls.splice(0)) {
      const sent = JSON.stringify(body ?? null, (_, it) =>
        typeof it === 'string' && !it.isWellFormed() ? `${MARK}!torn` : it,
      );
      if (sent.includes(`${MARK}!torn`)) this.fail(`Half a character went to ${route.slice(0, 20)}, ${after}`);
    }
    const troubled = api.refusals.length > this.reported || table.log().length > this.logged;
    this.reported = api.refusals.length;
    this.logged = table.log().length;
    if (troubled) this.noteProblems(after);
  }

  /** Call last. */
  finish() {
    this.noteProblems('at the end');
    if (this.table.log().toLowerCase().includes(MARK)) this.fail('Typed text is in the log');
    for (const [kind, count] of this.odd.counts) this.findings.counts.add(kind, count);
  }

  private logged = 0;
  private readonly known = new Set<string>();

  private noteProblems(after: string) {
    for (const problem of this.table.problems().filter((it) => !this.known.has(it))) {
      this.known.add(problem);
      this.fail(`${problem.slice(0, 900)}\n  ${after}`);
    }
  }

  private fail(why: string) {
    this.findings.failures.add(why);
  }
}
