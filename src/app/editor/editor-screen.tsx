import { Play } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { Button } from '../../stage/ui/button.tsx';
import { useLoaded } from '../../stage/ui/loading.tsx';
import { Page } from '../../stage/ui/page.tsx';
import { optionsOfLevel } from '../sharing/formats.ts';
import { levelInLink } from '../sharing/links.ts';
import { toolWords } from '../sharing/words.ts';
import { type GameScreenProps, playAddress } from '../shell/game-context.ts';
import { attempt } from '../shell/notices.tsx';
import { addressOf, FROM_EDITOR, go } from '../shell/routes.ts';
import { BoardText, PlayDetails, SizeFields } from './board-fields.tsx';
import { Canvas } from './canvas.tsx';
import { Checks } from './checks.tsx';
import { Draft } from './draft.ts';
import { Keeping } from './keeping.tsx';
import { PaintArea } from './paint-area.ts';
import { Palette, ToolButtons } from './palette.tsx';
import type { EditorProps } from './props.ts';
import { editorWords } from './words.ts';
import '../sharing/sharing.css';
import './editor.css';

/** By game. They outlast the screen, so that undo is still there after trying a level. */
const drafts = new Map<string, Draft>();

async function openEditor({ context, params }: GameScreenProps): Promise<EditorProps> {
  const { view } = context;
  const level = params.has('data') ? levelInLink(view.game, params) : undefined;
  const [tools, inspector] = await Promise.all([view.loadTools(), view.game.load.inspector()]);
  const draft = drafts.get(context.id) ?? new Draft(view.game, inspector);
  drafts.set(context.id, draft);
  draft.catchUp();
  const board = level?.board.join('\n') ?? params.get('board');
  if (board !== null) draft.open(board, level);
  return { context, tools, inspector, draft, area: new PaintArea(view, tools, draft) };
}

export function EditorScreen(props: GameScreenProps): JSX.Element | null {
  const editor = useLoaded(() => openEditor(props), []);
  return editor ? <Editor {...editor} /> : null;
}

function Editor(props: EditorProps): JSX.Element {
  const { context, draft } = props;
  useEffect(() => listenForUndo(draft), [draft]);

  function tryIt(): void {
    const options = optionsOfLevel(draft.finished());
    draft.store();
    go(playAddress(context.id, options, { from: FROM_EDITOR, fresh: 1 }));
  }

  const tools = (
    <Button kind="main" icon={Play} label={editorWords().try} onClick={attempt(tryIt)} />
  );
  return (
    <Page title={toolWords().editor} back={addressOf(context.id)} tools={tools} size="wide">
      <div class="editor">
        <div class="area">
          <Palette {...props} />
          <Canvas {...props} />
          <ToolButtons {...props} />
        </div>
        <div class="stack">
          <Checks {...props} />
          <div class="card">
            <SizeFields {...props} />
            <PlayDetails {...props} />
            <BoardText {...props} />
          </div>
          <Keeping {...props} />
        </div>
      </div>
    </Page>
  );
}

/** Ctrl or Cmd with Z and Y, but in a field, which has an undo of its own. */
function listenForUndo(draft: Draft): () => void {
  function onKeyDown(event: KeyboardEvent): void {
    const key = event.key.toLowerCase();
    const isTyping = (event.target as Element).matches('textarea, input:not([type=radio])');
    if (!(event.ctrlKey || event.metaKey) || isTyping || !['z', 'y'].includes(key)) return;
    event.preventDefault();
    if (key === 'y' || event.shiftKey) draft.redo();
    else draft.undo();
  }
  addEventListener('keydown', onKeyDown);
  return () => removeEventListener('keydown', onKeyDown);
}
