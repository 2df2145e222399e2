import type { Fault } from '../../../engine/faults/fault.ts';
import type { Laws } from '../rules/laws.ts';
import type { Almacenero } from '../rules/types.ts';
import {
  bearBoxOnPothole,
  keepPotholes,
  missLowerRightCorner,
  pushTwoBoxes,
  takeCorridorForCorner,
} from './laws.ts';
import { WITNESSES } from './witnesses.ts';

export const faults: readonly Fault<Almacenero>[] = [
  {
    id: 'floor-breaks-late',
    rule: 'S4',
    difficulty: 2,
    title: {
      en: 'The floor breaks after four boxes, not three',
      es: 'El suelo se rompe tras cuatro cajas, no tres',
      ca: 'El terra es trenca després de quatre caixes, no tres',
    },
    laws: () => ({ passesToBreak: 4 }),
    witness: WITNESSES.thirdPass,
  },
  {
    id: 'two-boxes-pushed',
    rule: 'S2',
    difficulty: 1,
    title: {
      en: 'Two boxes in a row can be pushed at once',
      es: 'Se pueden empujar dos cajas seguidas a la vez',
      ca: 'Es poden espentar dos caixes seguides alhora',
    },
    laws: pushTwoBoxes,
    witness: WITNESSES.twoAtOnce,
  },
  {
    id: 'delivered-box-moves',
    rule: 'S3',
    difficulty: 2,
    title: {
      en: 'A box can be pushed off its destination',
      es: 'Una caja se puede sacar de su destino',
      ca: 'Una caixa es pot traure de la seua destinació',
    },
    laws: () => ({ seals: () => false }),
    witness: WITNESSES.offDestination,
  },
  {
    id: 'corridor-is-corner',
    rule: 'S5',
    difficulty: 1,
    title: {
      en: 'A box in a corridor counts as cornered',
      es: 'Una caja en un pasillo cuenta como arrinconada',
      ca: 'Una caixa en un corredor compta com a arraconada',
    },
    laws: takeCorridorForCorner,
    witness: WITNESSES.intoCorridor,
  },
  {
    id: 'corner-missed',
    rule: 'S5',
    difficulty: 3,
    title: {
      en: 'A box in a lower right corner does not lose',
      es: 'Una caja en un rincón inferior derecho no hace perder',
      ca: 'Una caixa en un racó inferior dret no fa perdre',
    },
    laws: missLowerRightCorner,
    witness: WITNESSES.intoLowerRightCorner,
  },
  {
    id: 'pothole-bears-box',
    rule: 'S5',
    difficulty: 2,
    title: {
      en: 'A box pushed onto a pothole does not lose',
      es: 'Una caja empujada a un bache no hace perder',
      ca: 'Una caixa espentada a un clot no fa perdre',
    },
    laws: bearBoxOnPothole,
    witness: WITNESSES.ontoPothole,
  },
  {
    id: 'destination-in-corner-loses',
    rule: 'S5',
    difficulty: 2,
    title: {
      en: 'A box on a destination in a corner loses',
      es: 'Una caja sobre un destino en un rincón hace perder',
      ca: 'Una caixa sobre una destinació en un racó fa perdre',
    },
    laws: (laws) => ({
      dangerAt(this: Laws, floor, tile) {
        const isCornered = !floor.classic && this.isCorner(floor, tile);
        return laws.dangerAt.call(this, floor, tile) ?? (isCornered ? 'cornered' : undefined);
      },
    }),
    witness: WITNESSES.ontoDestinationInCorner,
  },
  {
    id: 'cleared-one-box-early',
    rule: 'S6',
    difficulty: 1,
    title: {
      en: 'The level is cleared with one box still to deliver',
      es: 'El nivel se supera con una caja aún por colocar',
      ca: 'El nivell se supera amb una caixa encara per col·locar',
    },
    laws: () => ({ isCleared: ({ waiting }) => waiting <= 1 }),
    witness: WITNESSES.firstOfTwo,
  },
  {
    id: 'potholes-survive-restart',
    rule: 'S7',
    difficulty: 3,
    title: {
      en: 'Potholes stay after a restart',
      es: 'Los baches siguen ahí tras reiniciar el nivel',
      ca: 'Els clots continuen després de reiniciar el nivell',
    },
    laws: keepPotholes,
    witness: WITNESSES.restartWithPothole,
  },
  {
    id: 'steps-kept',
    rule: 'S7',
    difficulty: 1,
    title: {
      en: 'The steps are not reset by a restart or a new level',
      es: 'Los pasos no vuelven a cero al reiniciar ni al cambiar de nivel',
      ca: 'Els passos no tornen a zero en reiniciar ni en canviar de nivell',
    },
    laws: (laws) => ({
      beginAfresh: (warehouse, start) =>
        laws.beginAfresh(warehouse, { ...start, steps: warehouse.steps }),
    }),
    witness: WITNESSES.restartAfterStep,
  },
  {
    id: 'score-ignores-pushes',
    rule: 'S7',
    difficulty: 3,
    title: {
      en: 'The pushes make no difference to the points',
      es: 'Los empujes no influyen en los puntos',
      ca: 'Les espentes no influïxen en els punts',
    },
    laws: () => ({ effortPerPush: 0 }),
    witness: WITNESSES.lastBox,
  },
];
