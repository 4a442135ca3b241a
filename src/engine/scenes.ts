import { event } from './events.ts';
import { move } from './move.ts';
import { refuse, refuseStale } from './refusal.ts';
import { openRows, type Reader } from './rows.ts';
import { gm } from './seats.ts';
import { endTurn } from './spotlight.ts';
import type { Place, Table } from './table.ts';

export const MAX_TITLE = 100;
export const MAX_SCENE_TEXT = 2000;
const MAX_OPEN_SCENES = 10;

export interface Scene {
  id: number;
  number: number;
  title: string;
  /** Null in the campaign's own channel. Each place has one open scene at most. */
  threadId: string | null;
  summaryId: number | null;
  closed: boolean;
}

export const scenes = openRows<Scene>('scenes');

export const sceneOpened = event<{ sceneId: number; descriptionId: number | null }>('scene-opened');
export const sceneClosed = event<{ sceneId: number; summaryId: number | null }>('scene-closed');
/** Tells the campaign's own channel how a scene in a thread ended. */
export const sceneReported = event<{ sceneId: number; summaryId: number | null }>('scene-reported', {
  home: true,
  fleeting: true,
});

function threadOf({ campaign }: Reader, place: Place | undefined): string | null {
  return place && place.channelId !== campaign.channelId ? place.channelId : null;
}

/** The scene that is being played in a place. A thread with none of its own is part of the channel's. */
export function sceneAt(r: Reader, place: Place | undefined): Scene | undefined {
  const inThread = (id: string | null): Scene | undefined => r.all(scenes).find(({ threadId }) => threadId === id);
  return inThread(threadOf(r, place)) ?? inThread(null);
}

function checkPublic(place: Place | undefined): void {
  if (place?.aside) refuse('A private thread is no part of any scene.', 'Do that in the campaign’s channel.');
}

export function checkRoomForScene(r: Reader): void {
  if (r.all(scenes).length >= MAX_OPEN_SCENES) {
    refuse(`${MAX_OPEN_SCENES} scenes are open, which is the limit.`, 'End one with /scene close.');
  }
}

function close(t: Table, scene: Scene, summary = ''): void {
  const data = { sceneId: scene.id, summaryId: summary ? t.write(summary) : null };
  Object.assign(scene, { summaryId: data.summaryId, closed: true });
  t.tell(sceneClosed, 'table', data);
  if (summary && threadOf(t, t.place)) t.tell(sceneReported, 'table', data);
}

/** A new scene takes the place of the one that was open there. */
export const openScene = move(
  'a scene’s opening',
  'final',
  (t, { title, description }: { title: string; description?: string | undefined }) => {
    const seat = gm(t, 'open a scene');
    checkPublic(t.place);
    const threadId = threadOf(t, t.place);
    const number = Math.max(0, ...[...t.history(scenes, {}, 1), ...t.all(scenes)].map((scene) => scene.number)) + 1;
    const before = t.all(scenes).find((scene) => scene.threadId === threadId);
    if (before) close(t, before);
    checkRoomForScene(t);
    const { id } = t.add(scenes, { number, title, threadId, summaryId: null, closed: false });
    t.tell(sceneOpened, 'table', { sceneId: id, descriptionId: description ? t.write(description) : null });
    if (description) endTurn(t, seat);
  },
);

export const closeScene = move(
  'a scene’s close',
  'final',
  (t, { sceneId, summary }: { sceneId: number; summary: string }) => {
    gm(t, 'close a scene');
    checkPublic(t.place);
    const scene = t.get(scenes, sceneId);
    if (scene.closed) refuseStale('That scene is closed already.');
    close(t, scene, summary);
  },
);
