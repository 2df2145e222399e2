import type { Level } from '../types.ts';
import { BELFRY } from './belfry.ts';
import { FIESTA } from './fiesta.ts';
import { MARKET } from './market.ts';
import { PATIO } from './patio.ts';

export const DESIGNS: readonly Level[] = [...PATIO, ...MARKET, ...BELFRY, ...FIESTA];
