import { graphemes } from '../../../engine/text.ts';
import type { Card } from '../../kit/card.ts';
import { recordOf } from '../../kit/layout.ts';
import { titleOf } from '../../voice/scenes.ts';
import type { Happening, Moment, SceneMark, Speech } from '../passages.ts';
import type { Numbering, Volume, Written } from '../volumes.ts';
import { creditsOf, type Edition, Foreword, type Keepsake, type Leaf } from './edition.ts';
import { embed } from './gallery.ts';
import { type Dialect, translate } from './markup.ts';
import { Signposts } from './signposts.ts';
import { STYLE } from './style.ts';

const text = (words: string): string => words.replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`);
const paragraphs = (words: string): string =>
  words
    ? `<p>${text(words)
        .replace(/\n{2,}/g, '</p><p>')
        .replaceAll('\n', '<br>')}</p>`
    : '';

const TAGS: Record<string, string> = {
  strong: 'b',
  em: 'i',
  underline: 'u',
  strikethrough: 's',
  inlineCode: 'code',
  codeBlock: 'code',
  spoiler: 'span class="spoiler" tabindex="0"',
};
const BLOCK_TAGS: Record<string, string> = {
  paragraph: 'p',
  blockQuote: 'blockquote',
  codeBlock: 'pre',
  heading: 'p class="heading"',
  subtext: 'p class="small"',
};

/** `tag` is the bot's own, with any attributes. */
const within = (tag: string | undefined, inner: string): string =>
  tag && inner ? `<${tag}>${inner}</${tag.split(' ', 1)}>` : inner;

const html: Dialect = {
  text,
  lineBreak: '<br>',
  span: (type, inner) => within(TAGS[type], inner),
  link: (inner, url) => `<a href="${text(url)}">${inner}</a>`,
  block: ({ type, marker = '' }, inner) => within(BLOCK_TAGS[type] ?? `p data-item="${text(marker)}"`, inner),
  between: '',
};

/** Even if some markup got through, it could neither run nor fetch anything. */
const POLICY = "default-src 'none'; img-src data:; style-src 'unsafe-inline'";

/** One file of the chronicle as a book. */
class Book implements Volume<Leaf> {
  readonly #edition: Edition;
  readonly #foreword = new Foreword();
  readonly #signposts: Signposts;
  /** Whether each portrait could be read. A file holds it once, as a style. */
  readonly #portraits = new Map<number, boolean>();
  #anchors = 0;

  constructor(edition: Edition) {
    this.#edition = edition;
    this.#signposts = new Signposts(edition);
  }

  async write(leaf: Leaf): Promise<Written> {
    this.#foreword.notice(leaf);
    const { section, day, resumes } = this.#signposts.before(leaf);
    const dateline = within('p class="day"', day ?? '');
    if (leaf.kind === 'scene') {
      const { number, title } = leaf.scene;
      return this.#chapter(`Scene ${number}`, title, dateline + within('div class="opening"', paragraphs(leaf.text)));
    }
    const body = await this.#body(leaf);
    if (section) return this.#chapter('', section, body);
    return { text: `${dateline}${within('p class="resumes"', resumes ? text(titleOf(resumes)) : '')}${body}\n` };
  }

  covers({ part, last }: Numbering, listings: readonly string[]): [string, string] {
    const edition = this.#edition;
    const numbered = part === 1 && last ? '' : `Part ${part}`;
    const head = `<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${POLICY}"><meta name="referrer" content="no-referrer">
<title>${text(edition.name)}${numbered && ` · ${numbered}`}</title><style>${STYLE}</style></head><body>
<header><p class="over">${text(edition.game.title)}</p><h1>${text(edition.name)}</h1>${within('p class="over"', numbered)}
<p class="credits">${text(creditsOf(edition))}</p>
<div class="foreword">${this.#foreword.sentences(edition).map(paragraphs).join('')}</div></header>
${within('nav', listings.length > 0 ? `<p class="over">Contents</p><ol>${listings.join('')}</ol>` : '')}
<main>
`;
    const farewell = !last ? `Continued in part ${part + 1}` : edition.ended ? 'The end' : 'The story goes on';
    return [head, `</main><footer class="over">${farewell}</footer></body></html>\n`];
  }

  #chapter(over: string, title: string, rest: string): Written {
    const id = `c${++this.#anchors}`;
    return {
      text: `<h2 id="${id}">${within('span class="over"', over)}${text(title)}</h2>${rest}\n`,
      listing: `<li><a href="#${id}"><span>${over.replace('Scene ', '')}</span>${text(title)}</a></li>`,
    };
  }

  #body(leaf: Leaf): Promise<string> | string {
    if (!('at' in leaf)) return this.#keepsake(leaf);
    if (leaf.kind === 'post') return this.#post(leaf);
    return leaf.kind === 'event' ? this.#happening(leaf) : sceneEnd(leaf);
  }

  async #post(post: Moment & Speech): Promise<string> {
    const { speaker, speakerId, narrator, portraitId, heading, author } = post;
    const name = `<b title="Written by ${text(author)}">${text(speaker)}</b>`;
    if (post.text === null) return `<p class="unheard">${name} posted on Discord ${this.#time(post)}</p>`;
    const byline = `<p class="byline">${name}${within('span', text(heading))}${this.#time(post)}</p>`;
    const face = narrator ? '' : await this.#face(speaker, portraitId);
    const look = `${narrator ? 'narration' : 'speech'}${heading && ' log'}`;
    return `<article class="${look}" style="--hue:${hueOf(speakerId)}">${face}${byline}${this.#words(post.text)}</article>`;
  }

  async #happening(event: Moment & Happening): Promise<string> {
    const { cards, secret, undone } = event;
    const marks = `${secret ? '<span>Private</span>' : ''}${undone ? '<span>Taken back</span>' : ''}${this.#time(event)}`;
    const tone = secret ? 'secret' : (cards.findLast((card) => card.tone)?.tone ?? 'plain');
    const said = within(undone ? 'del' : undefined, await this.#cards(cards));
    // One line of news, such as someone's joining, needs no box.
    const brief = !secret && !/<(br|img|\/p><)/.test(said);
    return `<div class="event ${brief ? 'brief' : tone}"><p class="marks">${marks}</p>${said}</div>`;
  }

  async #keepsake({ character, cards }: Keepsake): Promise<string> {
    const face = character ? await this.#face(character.name, character.portraitId) : '';
    return `<section class="sheet" style="--hue:${hueOf(character?.id ?? null)}">${face}${await this.#cards(cards)}</section>`;
  }

  async #cards(cards: readonly Card[]): Promise<string> {
    let written = '';
    for (const card of cards) {
      const lines = recordOf(card).map((line, index) => (card.title && index === 0 ? `# ${line.text}` : line.text));
      written += this.#words(lines.join('\n'));
      if (!card.picture) continue;
      const [address, alt] = [await embed(card.picture, 'figure'), text(card.picture.alt)];
      written += address ? `<img src="${address}" alt="${alt}">` : `<p class="small">${alt}</p>`;
    }
    return written;
  }

  async #face(name: string, portraitId: number | null): Promise<string> {
    let style = '';
    if (portraitId !== null && !this.#portraits.has(portraitId)) {
      const picture = this.#edition.portrait(portraitId);
      const address = picture && (await embed(picture, 'portrait'));
      this.#portraits.set(portraitId, address !== undefined);
      if (address) style = `<style>.p${portraitId}{background-image:url(${address})}</style>`;
    }
    const drawn = this.#portraits.get(portraitId ?? 0);
    const initial = drawn ? '' : text(graphemes(name.slice(0, 16))[0] ?? '');
    return `${style}<span class="face${drawn ? ` p${portraitId}` : ''}" aria-hidden="true">${initial}</span>`;
  }

  #words(markdown: string): string {
    return translate(markdown, html, this.#edition.glossary);
  }

  #time({ at, url }: Moment): string {
    const hour = this.#edition.hourOf(at);
    return url ? `<a class="time" href="${text(url)}">${hour}</a>` : `<span class="time">${hour}</span>`;
  }
}

function sceneEnd({ scene, text: summary }: SceneMark): string {
  return `<div class="closing"><p class="over">End of ${text(titleOf(scene))}</p>${paragraphs(summary)}</div>`;
}

/** Steps round the colour wheel by the golden angle, so that speakers differ. */
function hueOf(speakerId: number | null): number {
  return Math.round((speakerId ?? 0) * 137.5 + 215) % 360;
}

export function volume(edition: Edition): Volume<Leaf> {
  return new Book(edition);
}
