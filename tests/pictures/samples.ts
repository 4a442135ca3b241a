const STATIONS = 'Navigation Helm Engineering Communications Medical Science Computer Security'.split(' ');

export function ship(changes = {}, helm = {}) {
  const stations = STATIONS.map((name, place) => ({
    name,
    rating: [6, 5, 4, 3, 3, 3, 2, 1][place],
    holder: 'Ada',
    damage: 0,
    failed: false,
    ...(name === 'Helm' && helm),
  }));
  return { name: 'Petrel', type: 'war', size: 'small', commander: 'Ada', resources: 1, stations, ...changes };
}

export function party(characters, npcs, nameOf = (place) => `Name ${place}`) {
  const members = Array.from({ length: characters + npcs }, (_, at) => ({ name: nameOf(at), npc: at >= characters }));
  const tracks = members
    .slice(0, characters)
    .flatMap((_, from) => members.map((_, to) => ({ from, to, score: [1, -2, 3, -1, 2, -3][(from + to * 5) % 6] })))
    .filter(({ from, to }) => from !== to);
  return { members, tracks };
}
