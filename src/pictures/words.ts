const segmenter = new Intl.Segmenter();

/** A name on one line, as the characters that a reader sees. */
export function graphemesOf(name: string): string[] {
  const line = name.replace(/[\s\p{Cc}]+/gu, ' ').trim();
  return Array.from(segmenter.segment(line.normalize()), ({ segment }) => segment);
}

/** The whole name if it fits, or else as many whole graphemes as fit with an ellipsis. */
export function shorten(name: string, fits: (text: string) => boolean): string {
  const graphemes = graphemesOf(name);
  const whole = graphemes.join('');
  if (fits(whole)) return whole;
  let kept = '';
  for (const grapheme of graphemes) {
    if (!fits(`${kept}${grapheme}…`)) break;
    kept += grapheme;
  }
  return `${kept.trimEnd()}…`;
}

export function signed(score: number): string {
  if (score === 0) return '0';
  return score > 0 ? `+${score}` : `−${-score}`;
}
