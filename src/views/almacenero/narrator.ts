import { DIRECTIONS, tileAt, type Direction, type Point, type Size } from '../../engine/board/grid.ts';
import type { GameEvent, Sight } from '../../engine/contract/game.ts';
import { POTHOLE, isDestination, isWall, OUTSIDE } from '../../games/almacenero/rules/board.ts';
import type { Almacenero, AlmaceneroDetail } from '../../games/almacenero/rules/types.ts';
import { narration } from './narration.ts';
import { ahead, crateAt, isSame, isSealed, wearStage } from './places.ts';
import { words } from './words.ts';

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
