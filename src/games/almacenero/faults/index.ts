import type { Fault } from '../../../engine/faults/fault.ts';
import type { Almacenero } from '../rules/types.ts';

export const faults: readonly Fault<Almacenero>[] = [];
