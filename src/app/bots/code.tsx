import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Button } from '../../stage/ui/button.tsx';
import { describeTrouble, type Stoppage } from '../sandbox/words.ts';
import { CodeView } from './code-view.ts';
import { botWords } from './words.ts';

interface CodeProps {
  /** To begin with. Like the handlers, it is read once. */
  readonly source: string;
  readonly trouble: Stoppage | undefined;
  readonly onChange: (source: string) => void;
  readonly onRun: () => void;
}

/** The bot's code, and under it why the bot stopped. */
export function Code({ source, trouble, onChange, onRun }: CodeProps): JSX.Element {
  const host = useRef<HTMLDivElement>(null);
  const refusal = useRef<HTMLDivElement>(null);
  const view = useRef<CodeView>(null);
  const own = botWords();
  const sentence = trouble && describeTrouble(trouble);
  const line = trouble?.line;

  useLayoutEffect(() => {
    const made = (view.current = new CodeView(host.current!, source, { onChange, onRun }));
    return () => made.destroy();
  }, []);
  useLayoutEffect(() => view.current!.setLabel(own.code), [own]);
  useLayoutEffect(() => {
    view.current!.mark(line, sentence ?? '');
    refusal.current?.scrollIntoView({ block: 'nearest' });
  }, [trouble, sentence]);

  return (
    <div class="source">
      <div ref={host} class="code-view" />
      {sentence && (
        <div ref={refusal} class="trouble">
          <p class="error" role="alert">
            {sentence}
          </p>
          {line !== undefined && (
            <Button label={own.toLine} onClick={() => view.current!.goTo(line)} />
          )}
        </div>
      )}
    </div>
  );
}
