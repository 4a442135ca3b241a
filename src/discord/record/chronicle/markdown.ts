import type { Card } from '../../kit/card.ts';
import { titleOf } from '../../voice/scenes.ts';
import { linesOf, struck } from '../retelling.ts';
import type { Volume } from '../volumes.ts';
import { creditsOf, type Edition, Foreword, type Leaf } from './edition.ts';
import { type Dialect, translate } from './markup.ts';
import { Signposts } from './signposts.ts';

const text = (words: string): string =>
  words
    .replace(/[\\`*_~[\]<>#|&]|!$/gm, '\\$&')
    .replace(/^ *(?:(\d+)(?=[.)])|(?=[-+=]))/gm, '$1\\')
    .replace(/\n/g, '  \n');

const quoted = (lines: string): string => lines.replace(/^/gm, '> ');

const SPANS: Record<string, [string, string]> = {
  strong: ['**', '**'],
  em: ['*', '*'],
  underline: ['<u>', '</u>'],
  strikethrough: ['~~', '~~'],
  inlineCode: ['<code>', '</code>'],
  codeBlock: ['<code>', '</code>'],
};

const commonMark: Dialect = {
  text,
  lineBreak: '  \n',
  span: (type, inner) => SPANS[type]?.join(inner) ?? inner,
  link: (inner, url) => `[${inner}](<${url.replace(/[<>\\\s]/g, encodeURIComponent)}>)`,
  block({ type, marker, content }, inner) {
    if (type === 'codeBlock') {
      const fence = '`'.repeat(Math.max(2, ...(String(content).match(/`+/g) ?? []).map(({ length }) => length)) + 1);
      return `${fence}\n${content}\n${fence}`;
    }
    if (type === 'blockQuote') return quoted(inner);
    // The chronicle's own headings stay above any that a post makes.
    if (type === 'heading') return `#### ${inner}`;
    return marker ? `${marker.replace('•', '-')} ${inner}` : inner.trimStart();
  },
  between: '\n\n',
};

export function volume(edition: Edition): Volume<Leaf> {
  const foreword = new Foreword();
  const signposts = new Signposts(edition);
  const written = (markdown: string): string => translate(markdown, commonMark, edition.glossary);
  const card = (each: Card, undone = false): string => {
    const lines = linesOf(each).map((line) => (undone ? struck(line) : line).text);
    return [written(lines.join('\n')), each.picture && `*Picture:* ${text(each.picture.alt)}`]
      .filter(Boolean)
      .join('\n\n');
  };

  function body(leaf: Leaf): string[] {
    if (!('at' in leaf)) return [...leaf.cards.map((each) => card(each)), '---'];
    const when = leaf.url ? `[${edition.hourOf(leaf.at)}](${leaf.url})` : edition.hourOf(leaf.at);
    if (leaf.kind === 'event') {
      const notes = [when, leaf.secret && 'private', leaf.undone && 'taken back'].filter(Boolean).join(' · ');
      return [quoted([...leaf.cards.map((each) => card(each, leaf.undone)), `*${notes}*`].join('\n\n'))];
    }
    if (leaf.kind === 'post') {
      const byline = [`**${text(leaf.speaker)}**`, text(leaf.heading), when].filter(Boolean).join(' · ');
      return [
        `### ${byline}`,
        leaf.text === null ? '*A plain message, whose text was not available.*' : written(leaf.text),
      ];
    }
    const title = text(titleOf(leaf.scene));
    return [leaf.kind === 'scene' ? `## ${title}` : `**${title}** ends.`, text(leaf.text)];
  }

  return {
    write(leaf) {
      foreword.notice(leaf);
      const { section, day, resumes } = signposts.before(leaf);
      const signs = [section && `## ${section}`, day && `*— ${day} —*`, resumes && `*In ${text(titleOf(resumes))}*`];
      return { text: `${[...signs, ...body(leaf)].filter(Boolean).join('\n\n')}\n\n` };
    },
    covers({ part, last }) {
      const title = `# ${text(edition.name)}${part === 1 && last ? '' : `, part ${part}`}`;
      const about = [`${edition.game.title}. ${creditsOf(edition)}.`, ...foreword.sentences(edition)].map(text);
      return [`${[title, ...about].join('\n\n')}\n\n`, last ? '' : `*Continued in part ${part + 1}.*\n`];
    },
  };
}
