import { ListOrdered } from 'lucide-preact';
import type { JSX } from 'preact';
import { Button } from '../../stage/ui/button.tsx';
import { dictionary } from '../../stage/words.ts';
import { addressOf } from '../shell/routes.ts';

const words = dictionary({
  en: { rules: 'All the rules, numbered' },
  es: { rules: 'Todas las reglas, numeradas' },
  ca: { rules: 'Totes les regles, numerades' },
});

/** From the instructions to the numbered rules. It keeps the way back to a paused game. */
export function RulesLink({ id, params }: { id: string; params: URLSearchParams }): JSX.Element {
  const href = addressOf(id, 'rules', Object.fromEntries(params));
  return <Button kind="quiet" icon={ListOrdered} label={words().rules} href={href} />;
}
