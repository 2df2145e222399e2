import type { JSX } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { startRun } from '../../engine/run/run.ts';
import { optionsFromText } from '../../engine/run/setup.ts';
import { Page } from '../../stage/ui/page.tsx';
import type { GameScreenProps } from '../shell/game-context.ts';
import { attempt } from '../shell/notices.tsx';
import { NotFound } from '../shell/problem.tsx';
import { addressOf, rename } from '../shell/routes.ts';
import { toolWords } from '../sharing/words.ts';
import { takesBots } from '../storage/bots.ts';
import { Bench, type Choices } from './bench.ts';
import { BotFields, BotTools } from './bot-fields.tsx';
import { Code } from './code.tsx';
import { Log, Observed } from './readings.tsx';
import { OpenBot } from './open-bot.ts';
import { Scores } from './scores.tsx';
import { Controls, Theatre } from './theatre.tsx';
import './bots.css';

export function BotScreen(props: GameScreenProps): JSX.Element {
  return takesBots(props.context.id) ? <BotEditor {...props} /> : <NotFound />;
}

/** The game refuses a level or a seed that it lacks. */
function choicesIn({ context: { view }, params }: GameScreenProps): Choices {
  const given = [...params].filter(([name]) => name === 'seed' || name === 'level');
  const options = optionsFromText(view.game, new URLSearchParams(given));
  const { seed, level } = startRun(view.game, { seed: 1, ...options }).setup;
  return { seed, level };
}

function BotEditor({ context, params }: GameScreenProps): JSX.Element {
  const { id } = context;
  const { open, bench } = useMemo(() => {
    const open = new OpenBot(id, params);
    return {
      open,
      bench: new Bench(context, choicesIn({ context, params }), open.bot.peek().source),
    };
  }, []);
  useLayoutEffect(() => () => bench.close(), [bench]);

  const keptId = open.kept.value?.id;
  const choices = bench.choices.value;
  useLayoutEffect(() => {
    const which = keptId ? { bot: keptId } : Object.fromEntries(params);
    rename(addressOf(id, 'bot', { ...which, ...choices }));
  }, [keptId, choices]);

  function edit(source: string): void {
    open.keep({ source });
    bench.edit(source);
  }

  const run = attempt(async () => {
    const board = document.querySelector('.bots .shown')!;
    if (await bench.run()) board.scrollIntoView({ block: 'nearest' });
  });

  return (
    <Page title={toolWords().botEditor} back={addressOf(id)} size="wide">
      <div class="bots">
        <div class="writing">
          <BotFields open={open} />
          <Code
            source={open.bot.peek().source}
            trouble={bench.trouble.value}
            onChange={edit}
            onRun={run}
          />
          <Controls bench={bench} onRun={run} />
        </div>
        <div class="trying">
          <Theatre bench={bench} />
          <Observed stepper={bench.stepper} />
          <Log stepper={bench.stepper} />
          <Scores bench={bench} />
          <BotTools open={open} stepper={bench.stepper} />
        </div>
      </div>
    </Page>
  );
}
