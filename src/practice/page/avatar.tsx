import type { VNode } from 'preact';

/** The page's own address for a file that the stand-in holds. Any other address is never loaded. */
export function localAddress(url = ''): string | undefined {
  const [, id] = /\/attachments\/\d+\/(\d+)\//.exec(url) ?? [];
  return id && `/files/${id}`;
}

export function Avatar({ name, url }: { name: string; url?: string }): VNode {
  const picture = name === 'Afterword' ? '/icon.svg' : localAddress(url);
  if (picture) return <img class="avatar" src={picture} alt="" />;
  const letters = [...name];
  const hue = letters.reduce((sum, letter) => sum * 53 + (letter.codePointAt(0) ?? 0), 0) % 360;
  return (
    <span class="avatar" style={{ background: `oklch(0.45 0.1 ${hue})` }} aria-hidden="true">
      {letters[0]}
    </span>
  );
}
