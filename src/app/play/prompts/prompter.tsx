import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Size } from '../../../engine/board/grid.ts';
import type { Extent } from '../../../stage/board.ts';
import { device } from '../../../stage/preferences.ts';
import type { Stage } from '../../../stage/stage.ts';
import type { Prompt, Prompts } from '../../../stage/teaching/prompts.ts';
import { Picture } from '../../../stage/ui/picture.tsx';
import { loadPrompts } from '../../../views/prompts.ts';
import { readLearnt, writeLearnt } from '../../storage/learnt.ts';
import type { Play } from '../play.ts';
import { showsPad } from '../toolbar.tsx';
import { placePrompt } from './placement.ts';
import { Tutor } from './tutor.ts';
import './prompts.css';

/** What else the screen of play shows, which a prompt leaves in sight. */
const FURNITURE = '.button, .strip, .caption, .hint-panel, .board-name, .beside > .card';

/** The component that shows a first game's prompts, if the game has any. */
export async function createPrompter(
  play: Play,
  actionsBefore: number,
): Promise<(() => JSX.Element | null) | undefined> {
  const { id } = play.run.game;
  const prompts = await loadPrompts(id);
  const obeyed = readLearnt(id) ?? [];
  if (!prompts || obeyed === 'all') return undefined;
  const isSolo = play.context.id === id;
  const tutor = new Tutor(play.session.loop, {
    prompts: prompts.list.filter((prompt) => isSolo || prompt.isGeneral),
    obeyed,
    actionsBefore,
    keep: (learnt) => writeLearnt(id, learnt),
  });

  return function Prompter() {
    useLayoutEffect(() => tutor.follow(), []);
    const prompt = tutor.current.value;
    // Before and after that, a banner or a menu has the player's attention.
    if (!prompt || play.session.phase.value !== 'running') return null;
    const isOnPad = device.value === 'touch' && showsPad(play.stage.view);
    const text = prompt.text(isOnPad ? 'pad' : device.value);
    return <Card key={text} text={text} prompt={prompt} prompts={prompts} stage={play.stage} />;
  };
}

interface CardProps {
  readonly text: string;
  readonly prompt: Prompt;
  readonly prompts: Prompts;
  readonly stage: Stage;
}

function Card({ text, prompt, prompts, stage }: CardProps): JSX.Element {
  const card = useRef<HTMLParagraphElement>(null);
  useLayoutEffect(() => {
    const inSight = (): Extent[] => {
      const sight = stage.loop.latest;
      return [...prompts.player(sight), ...(prompt.subjects?.(sight) ?? [])];
    };
    return keepClear(card.current!, stage, inSight);
  }, [prompt, prompts, stage]);
  return (
    <p ref={card} class="prompt">
      {prompt.art && <Picture art={prompt.art} size={30} margin={4} />}
      <span>{text}</span>
    </p>
  );
}

/** Keeps the card off the tiles, and off the rest of the screen's contents. Gives the way to stop. */
function keepClear(card: HTMLElement, stage: Stage, tiles: () => Extent[]): () => void {
  const screen = card.closest('main')!;
  const sizes = new Map<number, Size>();
  let last: number | undefined;

  function measure(maxWidth: number): Size {
    if (!sizes.has(maxWidth)) {
      card.style.maxWidth = `${maxWidth}px`;
      sizes.set(maxWidth, { width: card.offsetWidth, height: card.offsetHeight });
    }
    return sizes.get(maxWidth)!;
  }

  function place(): void {
    const board = stage.surface.element.getBoundingClientRect();
    const { camera } = stage.viewport;
    if (!camera) return;
    const { visible, tileCss } = camera;
    const onScreen = ({ left, top, width, height }: Extent): Extent => ({
      left: board.left + (left - visible.left) * tileCss,
      top: board.top + (top - visible.top) * tileCss,
      width: width * tileCss,
      height: height * tileCss,
    });
    const furniture = [...screen.querySelectorAll(FURNITURE)].map((each) =>
      each.getBoundingClientRect(),
    );
    const obstacles = [...tiles().map(onScreen).map(within(board)), ...furniture];
    const around = { screen: screen.getBoundingClientRect(), board, obstacles, measure };
    const { index, left, top, maxWidth } = placePrompt(around, last);
    last = index;
    // One by one, since a property that is given the value it has costs no new frame.
    Object.assign(card.style, {
      translate: `${left}px ${top}px`,
      maxWidth: `${maxWidth}px`,
      opacity: '1',
    });
  }

  const resizes = new ResizeObserver(() => {
    sizes.clear();
    last = undefined;
    place();
  });
  for (const each of [screen, stage.surface.element]) resizes.observe(each);
  const captions = new MutationObserver(place);
  captions.observe(screen.querySelector('.beside')!, { childList: true, subtree: true });
  const stopFollowing = stage.loop.sight.subscribe(place);
  return () => {
    stopFollowing();
    resizes.disconnect();
    captions.disconnect();
  };
}

/** Cuts off what lies past the board's edge, where there is nothing to keep in sight. */
function within(board: DOMRect): (area: Extent) => Extent {
  return (area) => {
    const left = Math.max(area.left, board.left);
    const top = Math.max(area.top, board.top);
    const width = Math.min(area.left + area.width, board.right) - left;
    return { left, top, width, height: Math.min(area.top + area.height, board.bottom) - top };
  };
}
