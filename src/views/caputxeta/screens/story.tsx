import { Play } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Caputxeta } from '../../../games/caputxeta/rules/types.ts';
import { Button } from '../../../stage/ui/button.tsx';
import { Page } from '../../../stage/ui/page.tsx';
import { Picture } from '../../../stage/ui/picture.tsx';
import type { ScreenProps } from '../../../stage/view.ts';
import { dictionary } from '../../../stage/words.ts';
import { PICTURES, SPAN } from '../art/story.ts';
import { words } from '../words/play.ts';
import './story.css';

const CHAPTERS = ['errand', 'stranger', 'spill', 'bed', 'wardrobe'] as const;

const story = dictionary({
  en: {
    errand: 'Caputxeta is ten, and today she has an errand: this basket of fruit is for Granny.',
    stranger:
      'Something rustles, and a wolf steps out from behind a tree. “So small, and all alone? Where to?” And she tells him.',
    spill:
      'One step closer, and another, and up flies the basket! The wolf races off to Granny’s. Caputxeta gathers the fruit and runs for her mother.',
    bed: 'Granny is in bed when they get there. But those ears… those teeth… They chase the wolf round the house and out of the door.',
    wardrobe:
      '“Help!” says the wardrobe, and there is Granny. Now she needs her fruit more than ever, and the wolf has gone to fetch three friends.',
    ending:
      'The moon is up when Caputxeta knocks at the door, with the basket full to the brim. Granny has kept supper warm. The wolves get none.',
    play: 'Into the wood',
  },
  es: {
    errand: 'Caputxeta tiene diez años y hoy, un recado: esta cesta de fruta es para la abuela.',
    stranger:
      'Algo cruje, y de detrás de un árbol asoma un lobo. «¿Tan pequeña y tan sola? ¿Adónde vas?». Y ella se lo cuenta.',
    spill:
      'Un pasito, otro más, ¡y la cesta por los aires! El lobo corre a casa de la abuela. Caputxeta recoge la fruta y va a buscar a su madre.',
    bed: 'Al llegar, la abuela está en la cama. Pero esas orejas… esos dientes… Persiguen al lobo por toda la casa hasta echarlo.',
    wardrobe:
      '«¡Socorro!», dice el armario, y allí está la abuela. Ahora necesita su fruta más que nunca, y el lobo ha ido a por tres amigos.',
    ending:
      'Ya ha salido la luna cuando Caputxeta llama a la puerta con la cesta a rebosar. La abuela le ha guardado la cena. Los lobos se quedan sin probarla.',
    play: 'Al bosque',
  },
  ca: {
    errand: 'Caputxeta té deu anys i hui, un encàrrec: esta cistella de fruita és per a la iaia.',
    stranger:
      'Cruix una branca, i un llop trau el morro entre els arbres. «Tan xicoteta i a soles? On vas?». I ella li ho conta.',
    spill:
      'Un passet, un altre, i la cistella vola! El llop arranca a córrer cap a ca la iaia. Caputxeta arreplega la fruita i va a buscar sa mare.',
    bed: 'Quan hi arriben, la iaia està al llit. Però eixes orelles… eixes dents… Acacen el llop per tota la casa fins que el tiren fora.',
    wardrobe:
      '«Auxili!», diu l’armari, i allí està la iaia. Ara necessita la fruita més que mai, i el llop ha anat a buscar tres amics.',
    ending:
      'Ja ha eixit la lluna quan Caputxeta toca a la porta amb la cistella a caramull. La iaia li ha guardat el sopar. Els llops no el tastaran.',
    play: 'Cap al bosc',
  },
});

function Plate({ name }: { readonly name: keyof typeof PICTURES }): JSX.Element {
  return (
    <figure class="plate">
      <Picture art={PICTURES[name]} size={260} span={SPAN} margin={0} />
      <figcaption>{story()[name]}</figcaption>
    </figure>
  );
}

export function Screen({ host }: ScreenProps<Caputxeta>): JSX.Element {
  return (
    <Page title={words().story} back={host.address()} size="wide">
      <div class="story">
        {CHAPTERS.map((name) => (
          <Plate key={name} name={name} />
        ))}
        <Button kind="main" icon={Play} label={story().play} onClick={() => host.play({})} />
      </div>
    </Page>
  );
}

export function Ending(): JSX.Element {
  return <Plate name="ending" />;
}
