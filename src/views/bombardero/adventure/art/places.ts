import { BEDROCK, ROCKS, SAND, type Stone } from '../../art/palette.ts';

/** A chapter's colours. Walls are light and rock is dark in every one. */
export interface Place {
  readonly floor: { readonly base: string; readonly patch: string; readonly grit: string };
  readonly wall: Stone;
  readonly rock: Stone;
}

/** The open pit, the mossy grotto, the powder store and the crystal depths. */
export const PLACES: readonly Place[] = [
  { floor: SAND, wall: ROCKS[0], rock: BEDROCK },
  {
    floor: { base: '#CFE0A8', patch: '#C2D698', grit: '#9DBA72' },
    wall: { side: '#8A7A45', top: '#C9B877', facet: '#DCCD92', crack: '#A8975A' },
    rock: { side: '#1F3D3D', top: '#375F5A', facet: '#45736A', crack: '#2A4D4A' },
  },
  {
    floor: { base: '#E9C9A0', patch: '#E0BC8E', grit: '#C29A6B' },
    wall: ROCKS[1],
    rock: { side: '#40252A', top: '#6B3F3F', facet: '#7E4E49', crack: '#543135' },
  },
  {
    floor: { base: '#D5E6F2', patch: '#C6DBEC', grit: '#A5C1DD' },
    wall: { side: '#7D62B0', top: '#B69CE0', facet: '#CDB9F0', crack: '#977CC8' },
    rock: { side: '#1F2850', top: '#38477C', facet: '#475994', crack: '#2B3765' },
  },
];
