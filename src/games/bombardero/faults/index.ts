import type { Fault } from '../../../engine/faults/fault.ts';
import type { Bombardero } from '../rules/types.ts';

export const faults: readonly Fault<Bombardero>[] = [];
