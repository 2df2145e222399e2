import { dictionary } from '../../stage/words.ts';

export const storageWords = dictionary({
  en: {
    cannotRead: 'Your history and levels cannot be read just now.',
    cannotReadAbout:
      'The browser will not open what it has stored, so this may be incomplete. Reload, or close the browser and open it again.',
    mayBeDeleted:
      'This browser may delete your data to make room, and Safari does so after seven days without a visit. Export it now and then, or install Recuadro: on an iPhone or iPad, add it to the Home Screen and import your file there.',
    restored: 'Data that had been set aside has been restored.',
  },
  es: {
    cannotRead: 'Ahora mismo no se pueden leer tu historial ni tus niveles.',
    cannotReadAbout:
      'El navegador no abre lo que tiene guardado, así que aquí puede faltar algo. Recarga, o cierra el navegador y vuelve a abrirlo.',
    mayBeDeleted:
      'Este navegador puede borrar tus datos para hacer sitio, y Safari los borra tras siete días sin visitas. Expórtalos de vez en cuando o instala Recuadro: en un iPhone o iPad, añádelo a la pantalla de inicio e importa allí tu archivo.',
    restored: 'Se han recuperado unos datos que estaban apartados.',
  },
  ca: {
    cannotRead: 'Ara mateix no es poden llegir el teu historial ni els teus nivells.',
    cannotReadAbout:
      'El navegador no obri el que té guardat, així que ací pot faltar alguna cosa. Recarrega, o tanca el navegador i torna a obrir-lo.',
    mayBeDeleted:
      'Este navegador pot esborrar les teues dades per a fer lloc, i Safari les esborra després de set dies sense visites. Exporta-les de tant en tant o instal·la Recuadro: en un iPhone o iPad, afig-lo a la pantalla d’inici i importa-hi el teu fitxer.',
    restored: 'S’han recuperat unes dades que estaven apartades.',
  },
});
