import { defaultKeymap, history, historyKeymap } from '@codemirror/commands';
import { javascript } from '@codemirror/lang-javascript';
import {
  bracketMatching,
  HighlightStyle,
  indentOnInput,
  syntaxHighlighting,
} from '@codemirror/language';
import { type Diagnostic, setDiagnostics } from '@codemirror/lint';
import { Compartment, EditorState } from '@codemirror/state';
import { EditorView, highlightActiveLineGutter, keymap, lineNumbers } from '@codemirror/view';
import { tags } from '@lezer/highlight';

// The colours are the page's own variables, so the theme changes with it.

const LOOK = EditorView.theme({
  '&': { height: '100%', color: 'var(--ink)', fontSize: 'var(--code-size)' },
  '&.cm-focused': { outline: 'none' },
  '.cm-scroller': { fontFamily: 'ui-monospace, monospace', fontWeight: '500', lineHeight: '1.5' },
  '.cm-content': { padding: '0.5rem 0', caretColor: 'var(--ink)' },
  '.cm-gutters': { border: 'none', background: 'var(--well)', color: 'var(--soft)' },
  '.cm-activeLineGutter': { background: 'none', color: 'var(--ink)', fontWeight: '800' },
  '.cm-line:has(.cm-lintRange-error)': { boxShadow: 'inset 4px 0 var(--accent)' },
  '.cm-lintRange-error': {
    background: 'none',
    textDecoration: 'underline wavy var(--accent)',
    textDecorationSkipInk: 'none',
  },
  '.cm-tooltip': { border: '2px solid var(--accent)', background: 'var(--card)' },
  '.cm-diagnostic-error': { maxWidth: '20rem', border: 'none' },
});

const COLOURS = HighlightStyle.define([
  { tag: tags.comment, color: 'var(--soft)' },
  { tag: tags.keyword, color: 'var(--code-keyword)', fontWeight: '700' },
  { tag: [tags.string, tags.regexp], color: 'var(--code-text)' },
  { tag: [tags.number, tags.bool, tags.null], color: 'var(--code-number)' },
]);

interface Handlers {
  readonly onChange: (source: string) => void;
  readonly onRun: () => void;
}

/** CodeMirror, as the bot editor uses it. Tab is left to the browser, so the keyboard is never trapped. */
export class CodeView {
  readonly #view: EditorView;
  readonly #label = new Compartment();

  constructor(host: HTMLElement, source: string, { onChange, onRun }: Handlers) {
    function run(): boolean {
      onRun();
      return true;
    }
    const extensions = [
      lineNumbers(),
      highlightActiveLineGutter(),
      history(),
      indentOnInput(),
      bracketMatching(),
      javascript(),
      syntaxHighlighting(COLOURS),
      LOOK,
      EditorView.lineWrapping,
      keymap.of([{ key: 'Mod-Enter', run }, ...defaultKeymap, ...historyKeymap]),
      EditorView.updateListener.of(({ docChanged, state }) => {
        if (docChanged) onChange(state.doc.toString());
      }),
      this.#label.of([]),
    ];
    // In a shadow root its styles need no `<style>`, which our content security policy forbids.
    const root = host.attachShadow({ mode: 'open' });
    const state = EditorState.create({ doc: source, extensions });
    this.#view = new EditorView({ state, root, parent: root });
  }

  setLabel(label: string): void {
    const attributes = EditorView.contentAttributes.of({ 'aria-label': label, tabindex: '0' });
    this.#view.dispatch({ effects: this.#label.reconfigure(attributes) });
  }

  /** Marks a line, counted from 1, and brings it into sight. Without one it clears the mark. */
  mark(lineNumber: number | undefined, message: string): void {
    const view = this.#view;
    const marks: Diagnostic[] = [];
    if (lineNumber !== undefined) {
      const { from, to, text } = this.#line(lineNumber);
      marks.push({ from: to - text.trimStart().length, to, severity: 'error', message });
      view.scrollDOM.scrollTop = view.lineBlockAt(from).top - view.scrollDOM.clientHeight / 2;
    }
    view.dispatch(setDiagnostics(view.state, marks));
  }

  goTo(lineNumber: number): void {
    this.#view.dispatch({ selection: { anchor: this.#line(lineNumber).to }, scrollIntoView: true });
    this.#view.focus();
  }

  destroy(): void {
    this.#view.destroy();
  }

  #line(lineNumber: number): { from: number; to: number; text: string } {
    const { doc } = this.#view.state;
    return doc.line(Math.min(Math.max(1, lineNumber), doc.lines));
  }
}
