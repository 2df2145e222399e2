import { count, dictionary } from '../../stage/words.ts';

export const huntWords = dictionary({
  en: {
    hunt: 'bug hunt',
    testBuild: 'Test build',
    task: 'This copy of the game has bugs planted in it. Play, and compare what you see with the numbered rules. As soon as one is broken, press “Report a bug”; when you have done, hand in your reports.',
    report: 'Report a bug',
    myReports: 'My reports',
    noReports: 'None yet. Report from inside a game, so that its replay goes with the report.',
    untitled: 'No title',
    withGame: 'with its game',
    withoutGame: 'no game attached',
    unfinished: 'Unfinished',
    watch: 'Watch',
    edit: 'Edit',
    remove: 'Delete',
    askRemove: 'Delete this report?',
    cancel: 'Cancel',
    yourName: 'Your name',
    nameMissing: 'Write your name, so that your teacher knows whose reports these are.',
    handIn: 'Hand in',
    aboutHandIn:
      'This saves one file, which you give to your teacher. Until then your reports are only in this browser.',
    leftOut: (reports: number) =>
      `Left out of the file until finished: ${count(reports, 'report', 'reports')}.`,
    nothingToHandIn: 'There is no finished report to hand in yet.',
    tooLarge: (megabytes: number) =>
      `The file would be over ${megabytes} MB. Delete the reports with the longest games, and show those bugs in shorter ones.`,
    handedIn: (reports: number) =>
      `The file is in your downloads, with ${count(reports, 'report', 'reports')}. Now give it to your teacher: nothing is sent from here.`,
  },
  es: {
    hunt: 'caza de fallos',
    testBuild: 'Versión de prueba',
    task: 'Esta copia del juego tiene fallos puestos a propósito. Juega y compara lo que ves con las reglas numeradas. En cuanto una no se cumpla, pulsa «Informar de un fallo»; cuando acabes, entrega tus informes.',
    report: 'Informar de un fallo',
    myReports: 'Mis informes',
    noReports:
      'Todavía no hay ninguno. Informa desde dentro de una partida, para que su repetición vaya con el informe.',
    untitled: 'Sin título',
    withGame: 'con su partida',
    withoutGame: 'sin partida adjunta',
    unfinished: 'Sin terminar',
    watch: 'Ver',
    edit: 'Editar',
    remove: 'Borrar',
    askRemove: '¿Borrar este informe?',
    cancel: 'Cancelar',
    yourName: 'Tu nombre',
    nameMissing: 'Escribe tu nombre, para que tu docente sepa de quién son los informes.',
    handIn: 'Entregar',
    aboutHandIn:
      'Se guarda un solo archivo, que le das a tu docente. Hasta entonces tus informes solo están en este navegador.',
    leftOut: (reports) =>
      `Fuera del archivo, por estar sin terminar: ${count(reports, 'informe', 'informes')}.`,
    nothingToHandIn: 'Todavía no hay ningún informe terminado que entregar.',
    tooLarge: (megabytes) =>
      `El archivo pasaría de ${megabytes} MB. Borra los informes con las partidas más largas y muestra esos fallos en otras más cortas.`,
    handedIn: (reports) =>
      `El archivo está en tus descargas, con ${count(reports, 'informe', 'informes')}. Ahora dáselo a tu docente: desde aquí no se envía nada.`,
  },
  ca: {
    hunt: 'caça d’errors',
    testBuild: 'Versió de prova',
    task: 'Esta còpia del joc té errors posats a posta. Juga i compara el que veus amb les regles numerades. Tan prompte com una no es complisca, prem «Informa d’un error»; quan acabes, entrega els teus informes.',
    report: 'Informa d’un error',
    myReports: 'Els meus informes',
    noReports:
      'Encara no n’hi ha cap. Informa des de dins d’una partida, perquè la repetició vaja amb l’informe.',
    untitled: 'Sense títol',
    withGame: 'amb la partida',
    withoutGame: 'sense partida adjunta',
    unfinished: 'Sense acabar',
    watch: 'Mira',
    edit: 'Edita',
    remove: 'Esborra',
    askRemove: 'Vols esborrar este informe?',
    cancel: 'Cancel·la',
    yourName: 'El teu nom',
    nameMissing: 'Escriu el teu nom, perquè el teu docent sàpia de qui són els informes.',
    handIn: 'Entrega',
    aboutHandIn:
      'Es guarda un sol fitxer, que dones al teu docent. Fins aleshores els teus informes només estan en este navegador.',
    leftOut: (reports) =>
      `Fora del fitxer, per estar sense acabar: ${count(reports, 'informe', 'informes')}.`,
    nothingToHandIn: 'Encara no hi ha cap informe acabat per a entregar.',
    tooLarge: (megabytes) =>
      `El fitxer passaria de ${megabytes} MB. Esborra els informes amb les partides més llargues i mostra eixos errors en altres de més curtes.`,
    handedIn: (reports) =>
      `El fitxer està en les teues baixades, amb ${count(reports, 'informe', 'informes')}. Ara dona’l al teu docent: des d’ací no s’envia res.`,
  },
});
