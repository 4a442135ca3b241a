import type { Wanderer } from '../support/wanderer.ts';
import { controlsIn } from '../support/wanderer-sight.ts';
import type { Member } from './folk.ts';
import type { Group } from './group.ts';

/** Buttons are picked by chance, and half of a card's may rightly leave the wait open. */
const TRIES = 30;
const NARRATE = 'say what happens next';
export const TO_POST = [NARRATE, 'post, or pass'];
const CONFLICTS = { individual: ['who'], station: ['station'], ship: [] };

/** Does what the board or My turn asks, and fails any wait that its own buttons will not end. Gives what was done. */
export async function doTurns(group: Group, member: Member, { looks = false } = {}) {
  const { luck, ledger } = group;
  const done: string[] = [];
  for (let look = looks; done.length < 6; look = false) {
    const listed = group.board().waitsOn(member.name);
    const toPost = listed.every(({ what }) => TO_POST.includes(what));
    if (!look && toPost && (listed.length === 0 || done.some((what) => TO_POST.includes(what)))) break;
    // Someone who is only to post can see that on the board.
    const cards = toPost && !look ? listed : await (look ? member.wanderer.owed() : group.peek(member));
    const missing = listed.find(({ what }) => !cards.some((card) => card.what === what));
    if (missing) group.fail('stuck', `My turn does not offer ${member.name} to ${missing.what}`);
    const card = cards.find(({ what }) => !TO_POST.includes(what)) ?? cards[0];
    if (!card || missing) break;

    const secret = !listed.some(({ what }) => what === card.what);
    const left = async () =>
      (secret ? await group.peek(member) : group.board().waitsOn(member.name)).filter(({ what }) => what === card.what);
    const before = (await left()).length;
    let ended = false;
    for (let tries = 0; tries < TRIES && !ended; tries++) {
      const controls =
        tries === 0 ? card.controls : (await group.peek(member)).find(({ what }) => what === card.what)?.controls;
      if (TO_POST.includes(card.what)) await write(group, member, card.what, tries === 0);
      else if (controls?.length) await press(member, luck.pick(controls));
      // With every player away, the spotlight comes straight back.
      ended = (await left()).length < before || (card.what === NARRATE && group.board().deserted);
      if (TO_POST.includes(card.what) && tries > 0) break;
    }
    if (!ended) {
      group.fail('stuck', `${member.name} finds no way to ${card.what}`);
      break;
    }
    ledger.waitsEnded.add(card.what.split(' ')[0]);
    done.push(card.what);
  }
  return done;
}

/** People press a button where it was posted, and go through My turn only if it has scrolled away. */
async function press({ wanderer }: Member, owed) {
  const posted = controlsIn(
    wanderer
      .screen()
      .filter((it) => !it.onlyFor)
      .slice(0, 10),
  );
  const twin = posted.find(({ control }) => control.custom_id === owed.control.custom_id);
  if (!twin) await wanderer.owed();
  if (twin?.message.reactions.size > 0 && wanderer.habits.luck.chance(0.4)) await wanderer.react(twin.message);
  else await wanderer.settle({ controls: [twin ?? owed] });
}

async function write({ luck, game, calm }: Group, { wanderer }: Member, what: string, free: boolean) {
  if (free && !calm && what === NARRATE && luck.chance(0.4)) return challenge(wanderer, game);
  if (free && luck.chance(0.1)) return wanderer.takeTurn();
  if (!free || luck.chance(0.45)) return wanderer.post();
  return wanderer.run('say', {
    text: wanderer.habits.values.text({ name: 'text', max: 2000, lines: false, offered: [] }),
  });
}

/** Nothing asks a GM for a roll, so this is the one rule of each game that the people know. */
export function challenge(gm: Wanderer, game: string) {
  const kind = gm.habits.luck.pick(Object.keys(CONFLICTS));
  return game === 'post-self' ? gm.run('ask-roll') : gm.run('conflict', { kind }, CONFLICTS[kind]);
}
