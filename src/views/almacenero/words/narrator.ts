import {
  type Direction,
  DIRECTIONS,
  type Point,
  type Size,
  tileAt,
} from '../../../engine/board/grid.ts';
import type { GameEvent, Sight } from '../../../engine/contract/game.ts';
import { isDestination, isWall, OUTSIDE, POTHOLE } from '../../../games/almacenero/rules/board.ts';
import type { Almacenero, AlmaceneroDetail } from '../../../games/almacenero/rules/types.ts';
import { count, dictionary, number } from '../../../stage/words.ts';
import { ahead, crateAt, isSame, isSealed, wearStage } from '../places.ts';
import { words } from './play.ts';

const english = ({ x, y }: Point): string => `row ${y + 1}, column ${x + 1}`;
/** The same in Spanish and in Valencian. */
const romance = ({ x, y }: Point): string => `fila ${y + 1}, columna ${x + 1}`;

/** What a screen reader is told of tiles and moves. */
export const narration = dictionary({
  en: {
    tiles: {
      wall: 'wall',
      floor: 'floor',
      outside: 'outside',
      destination: 'destination',
      porter: 'porter',
      crate: 'crate',
      placed: 'crate on a destination',
      sealed: 'sealed crate',
      once: 'floor cracked once',
      twice: 'floor cracked twice',
      breaking: 'floor about to break',
      pothole: 'pothole',
    },
    sides: { up: 'Up', down: 'Down', left: 'Left', right: 'Right' },
    place: english,
    standsAt: (at: Point) => `The porter is at ${english(at)}.`,
    stepped: (side: string, to: Point, next: string) =>
      `${side}, to ${english(to)}. Ahead: ${next}.`,
    pushed: (to: Point) => `Crate pushed to ${english(to)}.`,
    worn: ['The floor cracks.', 'The floor cracks again.', 'The floor will break when it leaves.'],
    broke: 'The floor it left is now a pothole.',
    delivered: (done: number, all: number) => `Delivered: ${done} of ${all}.`,
    cleared: (points: number) => `Level cleared: ${count(points, 'point', 'points')}.`,
    atMove: (steps: number) => `Move ${number(steps)}.`,
    chosen: (tiles: number) => `Crate chosen. It can go to ${count(tiles, 'tile', 'tiles')}.`,
    wallAhead: 'A wall is in the way.',
    blockedAhead: 'Something is behind that crate.',
  },
  es: {
    tiles: {
      wall: 'pared',
      floor: 'suelo',
      outside: 'exterior',
      destination: 'destino',
      porter: 'almacenero',
      crate: 'caja',
      placed: 'caja en un destino',
      sealed: 'caja precintada',
      once: 'suelo con una grieta',
      twice: 'suelo con dos grietas',
      breaking: 'suelo a punto de romperse',
      pothole: 'bache',
    },
    sides: { up: 'Arriba', down: 'Abajo', left: 'Izquierda', right: 'Derecha' },
    place: romance,
    standsAt: (at) => `El almacenero está en la ${romance(at)}.`,
    stepped: (side, to, next) => `${side}, a la ${romance(to)}. Delante: ${next}.`,
    pushed: (to) => `Caja empujada a la ${romance(to)}.`,
    worn: ['El suelo se agrieta.', 'El suelo se agrieta más.', 'El suelo se romperá cuando salga.'],
    broke: 'El suelo que deja ya es un bache.',
    delivered: (done, all) => `Entregadas: ${done} de ${all}.`,
    cleared: (points) => `Nivel superado: ${count(points, 'punto', 'puntos')}.`,
    atMove: (steps) => `Paso ${number(steps)}.`,
    chosen: (tiles) => `Caja elegida. Puede ir a ${count(tiles, 'recuadro', 'recuadros')}.`,
    wallAhead: 'Hay una pared.',
    blockedAhead: 'Hay algo detrás de esa caja.',
  },
  ca: {
    tiles: {
      wall: 'paret',
      floor: 'terra',
      outside: 'exterior',
      destination: 'destinació',
      porter: 'magatzemer',
      crate: 'caixa',
      placed: 'caixa en una destinació',
      sealed: 'caixa precintada',
      once: 'terra amb un clavill',
      twice: 'terra amb dos clavills',
      breaking: 'terra a punt de trencar-se',
      pothole: 'clot',
    },
    sides: { up: 'Amunt', down: 'Avall', left: 'Esquerra', right: 'Dreta' },
    place: romance,
    standsAt: (at) => `El magatzemer està en la ${romance(at)}.`,
    stepped: (side, to, next) => `${side}, a la ${romance(to)}. Davant: ${next}.`,
    pushed: (to) => `Caixa espentada a la ${romance(to)}.`,
    worn: [
      'El terra es clavilla.',
      'El terra es clavilla més.',
      'El terra es trencarà quan n’isca.',
    ],
    broke: 'El terra que deixa ja és un clot.',
    delivered: (done, all) => `Entregades: ${done} de ${all}.`,
    cleared: (points) => `Nivell superat: ${count(points, 'punt', 'punts')}.`,
    atMove: (steps) => `Pas ${number(steps)}.`,
    chosen: (tiles) => `Caixa triada. Pot anar a ${count(tiles, 'casella', 'caselles')}.`,
    wallAhead: 'Hi ha una paret.',
    blockedAhead: 'Hi ha alguna cosa darrere d’eixa caixa.',
  },
});

// The warehouse in words, for a screen reader.

function nameOf(detail: AlmaceneroDetail, at: Point): string {
  const { tiles } = narration();
  const tile = tileAt(detail, at.x, at.y);
  if (isWall(detail, tile)) return tiles.wall;
  const crate = crateAt(detail, at);
  if (crate?.delivered) return detail.classic ? tiles.placed : tiles.sealed;
  const worn: Record<string, string> = {
    1: tiles.once,
    2: tiles.twice,
    3: tiles.breaking,
    [POTHOLE]: tiles.pothole,
  };
  const wear = detail.wear[tile]!;
  const stage = wear === POTHOLE ? wear : wearStage(detail, Number(wear));
  const ground = isDestination(detail, tile) ? tiles.destination : worn[stage];
  const standing = isSame(detail.porter, at) ? tiles.porter : crate && tiles.crate;
  if (standing) return ground ? `${standing}, ${ground}` : standing;
  return ground ?? (detail.ground[tile] === OUTSIDE ? tiles.outside : tiles.floor);
}

export function cellsOf({
  detail,
}: Sight<Almacenero>): Size & { name(x: number, y: number): string } {
  return { width: detail.width, height: detail.height, name: (x, y) => nameOf(detail, { x, y }) };
}

/** Where the porter is, and what is on each side of him. */
export function surroundings(detail: AlmaceneroDetail): string {
  const sides = DIRECTIONS.map(
    (dir) => `${narration().sides[dir]}: ${nameOf(detail, ahead(detail.porter, dir))}.`,
  );
  return [narration().standsAt(detail.porter), ...sides].join(' ');
}

/** Why the porter could not step this way. */
export function refusalOf(detail: AlmaceneroDetail, dir: Direction): string {
  const crate = crateAt(detail, ahead(detail.porter, dir));
  if (!crate) return narration().wallAhead;
  return isSealed(detail, crate) ? words().sealedAhead : narration().blockedAhead;
}

/** What an event adds to the account of a move. */
export function sentenceFor(
  event: GameEvent<Almacenero>,
  { detail, stats }: Sight<Almacenero>,
): string {
  switch (event.type) {
    case 'stepped':
      return narration().stepped(
        narration().sides[event.dir],
        event.to,
        nameOf(detail, ahead(event.to, event.dir)),
      );
    case 'pushed':
      return narration().pushed(event.to);
    case 'floor-worn':
      return narration().worn[wearStage(detail, event.passes) - 1]!;
    case 'floor-broke':
      return narration().broke;
    case 'delivered':
      return `${narration().delivered(stats.delivered, stats.boxes)} ${detail.classic ? '' : words().sealedAhead}`.trim();
    case 'box-lost':
      return words().causes[event.cause];
    case 'cleared':
      return narration().cleared(event.points);
    default:
      return `${narration().atMove(stats.steps)} ${narration().standsAt(detail.porter)}`;
  }
}
