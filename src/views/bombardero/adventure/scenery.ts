import { chapterOf } from '../../../engine/contract/adventure.ts';
import { type Art, box, cutOut, line, oval, shape } from '../../../stage/drawing/art.ts';
import type { Scenery } from '../../../stage/scenery.ts';
import { TIMBER } from '../art/palette.ts';
import { type Beds, paintBeds, sceneryOf as quarry } from '../scenery/index.ts';
import { cartArt, crystalsArt, fossilArt, lampPostArt } from '../scenery/props.ts';
import { kegArt, rockArt, toadstoolArt } from './art/ground.ts';

/** A mark that shows on a light ground and on a dark one. */
function mark(colour: string, width: number, path: string): Art {
  return (pen) => line(pen, `${colour}55`, width, path);
}

const fernArt = cutOut((pen) => {
  for (const turn of [-50, -25, 0, 25, 50]) {
    oval(
      pen,
      turn % 50 ? '#5E9E58' : '#7DB86A',
      50 + 0.55 * turn,
      52 + 0.3 * Math.abs(turn),
      8,
      32,
      turn,
    );
  }
});

const crateArt = cutOut((pen) => {
  box(pen, TIMBER.dark, 14, 18, 72, 68, 6);
  line(pen, TIMBER.face, 9, 'M21 25h58v54H21zM21 79l58-54');
});

const iciclesArt = cutOut((pen) => {
  shape(pen, '#A9C4E8', 'M12 86l14-44 10 28 14-58 14 54 10-20 14 40z', 3);
  shape(pen, '#E3F0FB', 'M50 12l-8 74H34z', 1);
});

function cavern(day: Beds, night: Beds, texture: Art[], props: Art[]): Scenery {
  return {
    ground: { light: day.strata[0]!, dark: night.strata[0]! },
    texture,
    props,
    paint: (pen, setting) => paintBeds(pen, setting, setting.isDark ? night : day),
  };
}

const SCENERIES: readonly Scenery[] = [
  quarry(),
  cavern(
    { strata: ['#E1EBC8', '#D3E2B4', '#DCE8BF', '#C9DBA8'], pit: '#A9C487' },
    { strata: ['#1A2823', '#1F302A', '#18241F', '#23372E'], pit: '#121C19' },
    [
      mark('#6F9B55', 5, 'M36 66l-8-18M46 66V42M56 66l8-18'),
      mark('#6F9B55', 8, 'M30 40h1M66 62h1'),
    ],
    [toadstoolArt, fernArt, fossilArt, fernArt, rockArt(1, 1)],
  ),
  cavern(
    { strata: ['#F2DCC4', '#EDCFB6', '#F0D5BD', '#E8C4AB'], pit: '#CFA084' },
    { strata: ['#2C1F20', '#352526', '#291C1E', '#3A2828'], pit: '#1E1517' },
    [mark('#A8764A', 3, 'M4 34h92M4 68h92M60 34v34'), mark('#A8764A', 3, 'M8 50h30q12-10 24 0h30')],
    [kegArt, crateArt, cartArt, crateArt, lampPostArt],
  ),
  cavern(
    { strata: ['#E2ECF6', '#D3E1F2', '#DDE4F6', '#C9D8EF'], pit: '#A3B8DE' },
    { strata: ['#191E33', '#1E253F', '#1B1D36', '#232B49'], pit: '#111527' },
    [mark('#7C9CCB', 3, 'M14 66l24-14 14 10 32-24'), mark('#7C9CCB', 4, 'M50 36v28M36 50h28')],
    [crystalsArt, iciclesArt, crystalsArt, rockArt(3, 3)],
  ),
];

export function sceneryOf(level: number): Scenery {
  return SCENERIES[chapterOf(level)]!;
}
