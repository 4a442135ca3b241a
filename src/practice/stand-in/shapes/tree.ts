import { ComponentType as Type } from 'discord-api-types/v10';
import type { Button, Component, Select } from './components.ts';

/** Every component, nested ones too, in reading order. */
export function flatten(components: Component[]): Component[] {
  return components.flatMap((it) => [
    it,
    ...('components' in it ? flatten(it.components) : []),
    ...('accessory' in it ? [it.accessory] : []),
  ]);
}

export function buttonsIn(components: Component[]): Button[] {
  return flatten(components).filter((it) => it.type === Type.Button);
}

export function selectsIn(components: Component[]): Select[] {
  return flatten(components).filter((it): it is Select => it.type !== Type.Button && 'custom_id' in it);
}

export function mediaIn(components: Component[]): { url: string }[] {
  return flatten(components).flatMap((it) => {
    if (it.type === Type.MediaGallery) return it.items.map((item) => item.media);
    if (it.type === Type.Thumbnail) return [it.media];
    return it.type === Type.File ? [it.file] : [];
  });
}

/** The markdown of a message, a piece for its content and one for each text display. */
export function textsIn(message: { content: string; components: Component[] }): string[] {
  const displays = flatten(message.components).flatMap((it) => (it.type === Type.TextDisplay ? [it.content] : []));
  return message.content ? [message.content, ...displays] : displays;
}

export function attachedAs<File extends { name: string }>(url: string, files: File[]): File | undefined {
  return files.findLast((file) => url === `attachment://${file.name}`);
}
