import { TILE_UNITS } from '../../../engine/board/maze/walker.ts';
import { chapterOf } from '../../../engine/contract/adventure.ts';
import type { GameEvent } from '../../../engine/contract/game.ts';
import { TICKS_PER_SECOND } from '../../../engine/limits.ts';
import type {
  BombarderoAdventure,
  Breed,
  MonsterDetail,
} from '../../../games/bombardero/adventure/rules/types.ts';
import type { Board, BoardContext, Frame } from '../../../stage/board.ts';
import { type Art, WHITE } from '../../../stage/drawing/art.ts';
import { glideWalker } from '../../../stage/maze/walkers.ts';
import { sounds } from '../../../stage/sound/sounds.ts';
import { playNotes } from '../../../stage/sound/synth.ts';
import { BOMB, FLAME, TIMBER } from '../art/palette.ts';
import { createBoard as createQuarryBoard } from '../board.ts';
import { drawGround } from './art/ground.ts';
import { alarmArt, breedArt, dazeArt, STEEL } from './art/monsters.ts';
import { PLACES } from './art/places.ts';
import { words } from './words/play.ts';

/** A hunter at the edge of the scent finds it again and again. */
const HOWL_EVERY_MS = 2500;
const MOLE_HEARD_WITHIN = 3 * TILE_UNITS;

/** The solo game's board, with its controls, in another place and with more going on. */
export function createBoard(
  context: BoardContext<BombarderoAdventure>,
): Board<BombarderoAdventure> {
  const { effects, laws } = context;
  /** A beaten monster is no longer in sight, so breeds are noted as they are drawn. */
  const breeds = new Map<number, Breed>();
  let howledAt = -Infinity;
  let isMoleClose = false;

  function monsterArt(monster: MonsterDetail, swing: number): Art {
    const { id, breed, hunts, lives } = monster;
    breeds.set(id, breed);
    const isRoused = hunts || (breed === 'armoured' && lives === 1);
    return breedArt(breed, isRoused ? 'roused' : 'calm', monster, swing);
  }

  const quarry = createQuarryBoard(context, {
    monster: monsterArt,
    beaten: (id) => breedArt(breeds.get(id) ?? 'roamer', 'beaten', { id, heading: 'down' }),
    wall: (level) => PLACES[chapterOf(level)]!.wall,
  });

  function onEvent(event: GameEvent<BombarderoAdventure>): void {
    if (event.type === 'found') {
      const text = words().finds[event.kind].name(laws.bombsInAFind);
      sounds.powerUp();
      effects.popup(text, event.at, WHITE);
      context.announce(text);
    } else if (event.type === 'scented') {
      onScent();
    } else if (event.type === 'kegs-burst') {
      for (const at of event.kegs) effects.burst(at, [BOMB.hot, TIMBER.face, FLAME.core], 14);
      effects.shake(10);
      playNotes([{ step: -6, to: -12, length: 0.6, after: 0.08, wave: 'noise' }]);
      context.announce(words().kegsBurst(event.kegs.length));
    } else if (event.type === 'armour-broken') {
      effects.burst(event.at, [STEEL.plate, STEEL.shade], 12);
      playNotes([13, 11].map((step, index) => ({ step, length: 0.2, after: 0.09 * index })));
      context.announce(words().armourBroken);
    } else {
      quarry.onEvent!(event);
    }
  }

  function onScent(): void {
    if (context.now() - howledAt < HOWL_EVERY_MS) return;
    howledAt = context.now();
    playNotes([{ step: 2, to: 6, length: 0.25, wave: 'triangle', gain: 0.6 }]);
    context.announce(words().scented);
  }

  /** A mole that comes close is heard, since it may be behind a wall. */
  function listenForMoles({ monsters, bomber }: BombarderoAdventure['detail']): void {
    const isClose = ({ breed, x, y }: MonsterDetail): boolean =>
      breed === 'mole' && Math.abs(x - bomber.x) + Math.abs(y - bomber.y) <= MOLE_HEARD_WITHIN;
    const wasClose = isMoleClose;
    isMoleClose = monsters.some(isClose);
    if (wasClose || !isMoleClose) return;
    playNotes([0, 0.1, 0.2].map((after) => ({ step: 6, after, length: 0.06, wave: 'noise' })));
    context.announce(words().moleClose);
  }

  return {
    ...quarry,
    layers: [
      {
        key: ({ detail }) => detail.ground + detail.finds.length,
        draw: ({ paint, sight }) => drawGround(paint, sight.detail, chapterOf(sight.level)),
      },
    ],
    draw(frame) {
      const isMoving = quarry.draw(frame);
      if (frame.sight.status === 'playing') drawSigns(frame);
      return isMoving;
    },
    onEvent,
    onTime() {
      quarry.onTime?.();
      listenForMoles(context.look().detail);
    },
  };
}

function drawSigns({ paint, sight, before, between }: Frame<BombarderoAdventure>): void {
  for (const monster of sight.detail.monsters) {
    if (!monster.hunts && monster.dazed === 0) continue;
    const earlier = before.detail.monsters.find(({ id }) => id === monster.id);
    const { x, y } = glideWalker(earlier, monster, between, sight.detail.width);
    const art = monster.hunts ? alarmArt : dazeArt(Math.ceil(monster.dazed / TICKS_PER_SECOND));
    paint.stamp(art, x, y - 0.65);
  }
}
