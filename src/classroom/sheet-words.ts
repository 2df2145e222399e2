import type { FaultVerdict, ReportVerdict } from './verdicts.ts';

const VERDICTS: Readonly<Record<ReportVerdict | FaultVerdict, string>> = {
  found: 'Found',
  missed: 'Missed',
  duplicate: 'Duplicate',
  'wrong-rule': 'Wrong rule',
  'not-reproduced': 'Not reproduced',
  'to-review': 'To review',
};

const en = {
  student: 'Student',
  link: 'Link',
  release: 'Release',
  file: 'File',
  reports: 'Reports',
  planted: 'Planted',
  verdict: 'Verdict',
  fault: 'Fault',
  faultRule: 'Its rule',
  tick: 'Tick',
  title: 'Title',
  rule: 'Rule given',
  expected: 'Expected',
  observed: 'Observed',
  verdicts: VERDICTS,
};

export type SheetLanguage = 'en' | 'es' | 'ca';

/** Headings and verdicts. They are here because the commands write them too. */
export const SHEET_WORDS: Readonly<Record<SheetLanguage, typeof en>> = {
  en,
  es: {
    student: 'Estudiante',
    link: 'Enlace',
    release: 'Versión',
    file: 'Archivo',
    reports: 'Informes',
    planted: 'Sembrados',
    verdict: 'Resultado',
    fault: 'Fallo',
    faultRule: 'Su regla',
    tick: 'Tic',
    title: 'Título',
    rule: 'Regla indicada',
    expected: 'Esperado',
    observed: 'Observado',
    verdicts: {
      found: 'Encontrado',
      missed: 'Sin encontrar',
      duplicate: 'Duplicado',
      'wrong-rule': 'Regla equivocada',
      'not-reproduced': 'No se reproduce',
      'to-review': 'Por revisar',
    },
  },
  ca: {
    student: 'Estudiant',
    link: 'Enllaç',
    release: 'Versió',
    file: 'Fitxer',
    reports: 'Informes',
    planted: 'Sembrats',
    verdict: 'Resultat',
    fault: 'Error',
    faultRule: 'La seua regla',
    tick: 'Tic',
    title: 'Títol',
    rule: 'Regla indicada',
    expected: 'Esperat',
    observed: 'Observat',
    verdicts: {
      found: 'Trobat',
      missed: 'Sense trobar',
      duplicate: 'Duplicat',
      'wrong-rule': 'Regla equivocada',
      'not-reproduced': 'No es reproduïx',
      'to-review': 'Per revisar',
    },
  },
};
