import { randomUUID } from 'node:crypto';
import { EventEmitter, once } from 'node:events';
import {
  ApplicationFlags,
  GatewayCloseCodes as Close,
  type GatewayIdentifyData,
  type GatewayResumeData,
  type GatewaySendPayload,
  GatewayIntentBits as Intent,
  GatewayOpcodes as Op,
} from 'discord-api-types/v10';
import type { WebSocket } from 'ws';
import { guildCreate } from './admin.ts';
import { userPayload } from './payloads.ts';
import { BOT_ID, type Dispatch, type World } from './world.ts';

const DAY = 24 * 60 * 60 * 1000;
const DAILY_IDENTIFIES = 1000;
const REPLAYABLE = 2000;

interface Session {
  id: string;
  socket?: WebSocket;
  intents: number;
  shard: [number, number];
  sequence: number;
  /** The newest frames, kept for a resume. */
  frames: string[];
}

export function applicationFlags(world: World): number {
  return world.messageContent ? ApplicationFlags.GatewayMessageContentLimited : 0;
}

function carries({ shard: [index, count] }: Session, guildId = '0'): boolean {
  return Number((BigInt(guildId) >> 22n) % BigInt(count)) === index;
}

export class Gateway extends EventEmitter<{ connected: []; refused: [code: number] }> {
  shards = 1;
  /** When each identify came. */
  readonly identifies: number[] = [];
  private sent = 0;
  private readonly world: World;
  private readonly sessions = new Map<string, Session>();
  private readonly copies = new Map<string, number[]>();

  constructor(world: World) {
    super();
    this.world = world;
    world.on('dispatch', (event) => {
      const copies = this.copies.get(event.name)?.shift() ?? 1;
      for (const session of this.sessions.values()) for (let n = 0; n < copies; n++) this.send(session, event);
    });
  }

  get url(): string {
    return this.world.origin.replace('http', 'ws');
  }

  get identifiesLeft(): number {
    return DAILY_IDENTIFIES - this.identifies.filter((at) => at > this.world.clock() - DAY).length;
  }

  /** The next event of that name arrives this many times. With 0 it is lost. */
  repeat(name: Dispatch['name'], copies = 2): void {
    this.copies.set(name, [...(this.copies.get(name) ?? []), copies]);
  }

  /** Cuts every connection. Events until the bot is back are replayed if it can resume, and lost if not. */
  drop({ resumable }: { resumable: boolean }): void {
    for (const session of this.sessions.values()) {
      session.socket?.close(resumable ? Close.UnknownError : Close.SessionTimedOut);
      session.socket = undefined;
    }
    if (!resumable) this.sessions.clear();
  }

  async connected(): Promise<void> {
    while (this.sockets().length < this.shards) await once(this, 'connected');
  }

  /** Resolves once the bot has heard every event and is idle, the events that its own work caused included. */
  async settle(idle: () => Promise<void> | undefined): Promise<void> {
    for (let sent = -1; sent !== this.sent; ) {
      sent = this.sent;
      await this.flush();
      await idle();
    }
  }

  /** Resolves once the bot has read all that was sent: a pong cannot overtake the frames before its ping. */
  async flush(): Promise<void> {
    const echo = (socket: WebSocket): Promise<void> =>
      new Promise((resolve) => {
        const mark = randomUUID();
        const done = (): void => {
          socket.off('pong', onPong).off('close', done);
          resolve();
        };
        const onPong = (data: Buffer): void => void (String(data) === mark && done());
        socket.setMaxListeners(0).on('pong', onPong).on('close', done).ping(mark);
      });
    await Promise.all(this.sockets().map(echo));
  }

  accept(socket: WebSocket): void {
    socket.on('error', () => socket.terminate());
    socket.on('message', (frame) => {
      try {
        this.receive(socket, JSON.parse(String(frame)));
      } catch {
        this.refuse(socket, Close.DecodeError);
      }
    });
    socket.on('close', (code) => {
      const session = [...this.sessions.values()].find((it) => it.socket === socket);
      if (session) session.socket = undefined;
      if (session && (code === 1000 || code === 1001)) this.sessions.delete(session.id);
    });
    socket.send(JSON.stringify({ op: Op.Hello, d: { heartbeat_interval: 41_250 } }));
  }

  private sockets(): WebSocket[] {
    return [...this.sessions.values()].flatMap((it) => it.socket ?? []);
  }

  private receive(socket: WebSocket, payload: GatewaySendPayload): void {
    if (payload.op === Op.Heartbeat) socket.send(JSON.stringify({ op: Op.HeartbeatAck }));
    else if (payload.op === Op.Identify) this.identify(socket, payload.d);
    else if (payload.op === Op.Resume) this.resume(socket, payload.d);
    else if (payload.op !== Op.PresenceUpdate) this.refuse(socket, Close.UnknownOpcode);
  }

  private refuse(socket: WebSocket, code: Close): void {
    this.emit('refused', code);
    socket.close(code);
  }

  private objectionTo({ token, intents, shard = [0, 1] }: GatewayIdentifyData): Close | undefined {
    const barred =
      Intent.GuildMembers | Intent.GuildPresences | (this.world.messageContent ? 0 : Intent.MessageContent);
    if (token !== this.world.token) return Close.AuthenticationFailed;
    if (intents & barred) return Close.DisallowedIntents;
    if (shard[0] >= shard[1]) return Close.InvalidShard;
    return shard[1] < this.shards ? Close.ShardingRequired : undefined;
  }

  private identify(socket: WebSocket, request: GatewayIdentifyData): void {
    const { world } = this;
    if (this.identifiesLeft <= 0) world.token = randomUUID();
    this.identifies.push(world.clock());
    const objection = this.objectionTo(request);
    if (objection) return void this.refuse(socket, objection);

    const { intents, shard = [0, 1] } = request;
    for (const old of this.sessions.values())
      if (!old.socket && old.shard[0] === shard[0]) this.sessions.delete(old.id);
    const session: Session = { id: randomUUID(), socket, intents, shard, sequence: 0, frames: [] };
    this.sessions.set(session.id, session);
    const guilds = [...world.state.guilds.values()].filter((it) => it.members.has(BOT_ID) && carries(session, it.id));
    this.write(session, 'READY', {
      v: 10,
      user: userPayload(world.user(BOT_ID)),
      guilds: guilds.map(({ id }) => ({ id, unavailable: true })),
      session_id: session.id,
      resume_gateway_url: this.url,
      shard,
      application: { id: BOT_ID, flags: applicationFlags(world) },
    });
    for (const guild of guilds) this.send(session, guildCreate(world, guild));
    this.emit('connected');
  }

  private resume(socket: WebSocket, { token, session_id, seq }: GatewayResumeData): void {
    if (token !== this.world.token) return void this.refuse(socket, Close.AuthenticationFailed);
    const session = this.sessions.get(session_id);
    const firstMissed = session ? session.frames.length - (session.sequence - seq) : -1;
    if (!session || firstMissed < 0) return void socket.send(JSON.stringify({ op: Op.InvalidSession, d: false }));
    session.socket = socket;
    for (const frame of session.frames.slice(firstMissed)) socket.send(frame);
    this.write(session, 'RESUMED', {});
    this.emit('connected');
  }

  private send(session: Session, { name, guildId, intent, data }: Dispatch): void {
    if (!carries(session, guildId) || (intent && !(session.intents & intent))) return;
    this.write(session, name, data((session.intents & Intent.MessageContent) !== 0));
  }

  private write(session: Session, name: Dispatch['name'], data: unknown): void {
    const frame = JSON.stringify({ op: Op.Dispatch, t: name, s: ++session.sequence, d: data });
    if (session.frames.push(frame) > REPLAYABLE) session.frames.splice(0, REPLAYABLE / 2);
    session.socket?.send(frame);
    this.sent++;
  }
}
