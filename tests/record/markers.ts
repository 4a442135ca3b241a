// Each secret is a marker word.

export const markersIn = (text) => [...new Set(text.toUpperCase().match(/\bZZ[A-Z]+/g))].sort();

export async function sharedSecrets(table) {
  const { gm, ann, bo } = table.people;
  const aside = table.addThread('Aside', { privateTo: [ann] });
  await ann.run('/whisper', { text: 'ZZWHISPER' });
  await gm.run('/whisper', { who: 'Boris', text: 'ZZTOBO' });
  await ann.run('/notes', { add: 'ZZNOTE' });
  await gm.run('/notes', { add: 'ZZGMNOTE' });
  await gm.run('/npc add', { name: 'ZZUNMET', description: 'ZZLOOKS', notes: 'ZZPLOT' });
  await ann.in(aside).run('/say', { text: 'ZZASIDE' });
  await ann.in(aside).run('/roll', { dice: 'd6 ZZTHREADROLL' });
  await bo.run('/say', { text: 'ZZPUBLIC' });
  await ann.run('/roll', { dice: 'd6 ZZROLL', private: true });
}

export const GAMES = {
  'after-the-end': {
    async plant({ people: { gm, ann } }) {
      await gm.run('/end-words', { first: 'ZZWORD', second: 'ZZWORDTOO' });
      await ann.run('/character edit');
      await ann.press('Edit answers');
      await ann.submit({ Theory: 'ZZTHEORY' });
    },
    ann: ['ZZTHEORY'],
    gm: ['ZZTHEORY'],
    gmWrote: [],
  },
  'post-self': {
    async plant({ people: { gm, ann } }) {
      await ann.run('/virtue set', { first: 'hope', second: 'faith', secret: 'ZZVIRTUE' });
      await ann.run('/leverage raise', { who: 'Boris', note: 'ZZWHY' });
      await gm.run('/danger add');
      await gm.submit({ Name: 'ZZDANGER', Ambition: 'More', First: 'Loom' });
      await ann.run('/roll', { dice: 'canny ZZTEST', private: true });
    },
    ann: ['ZZVIRTUE', 'ZZWHY', 'ZZTEST'],
    gm: ['ZZTEST'],
    gmWrote: ['ZZDANGER'],
  },
};
