import type { JSX } from 'preact';
import { Button } from '../../../stage/ui/button.tsx';
import { Dialog } from '../../../stage/ui/dialog.tsx';
import { useLoaded } from '../../../stage/ui/loading.tsx';
import { Page } from '../../../stage/ui/page.tsx';
import { loadRulebook } from '../../../views/rulebook.ts';
import type { GameContext, GameScreenProps } from '../../shell/game-context.ts';
import { addressOf } from '../../shell/routes.ts';
import { words } from '../../shell/words.ts';
import { RuleList } from './rule-list.tsx';
import { ruleWords } from './words.ts';

/** The numbered rules, as they truly are, in a build too. */
export function RulesScreen({ context, params }: GameScreenProps): JSX.Element | null {
  const { id, name, view } = context;
  const rulebook = useLoaded(() => loadRulebook(view.game.id), []);
  if (!rulebook) return null;
  const back = params.has('desk')
    ? addressOf(id, 'class')
    : addressOf(id, 'instructions', Object.fromEntries(params));
  return (
    <Page title={`${name}: ${ruleWords().rules}`} back={back}>
      <div class="card">
        <RuleList rulebook={rulebook} Heading="h2" />
      </div>
    </Page>
  );
}

interface DialogProps {
  readonly context: GameContext;
  readonly onClose: () => void;
}

/** The same, over a game. */
export function RulesDialog({ context, onClose }: DialogProps): JSX.Element | null {
  const rulebook = useLoaded(() => loadRulebook(context.view.game.id), []);
  if (!rulebook) return null;
  const title = ruleWords().rules;
  return (
    // The menu beneath must not take a key of this one's for "resume" or "play again".
    <div class="rules-dialog" onKeyDown={(event) => event.stopPropagation()}>
      <Dialog title={title} onCancel={onClose}>
        <div class="stack" role="region" aria-label={title} tabIndex={0}>
          <RuleList rulebook={rulebook} Heading="h3" />
        </div>
        <Button label={words().close} onClick={onClose} />
      </Dialog>
    </div>
  );
}
