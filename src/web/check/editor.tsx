import { defaultKeymap, history, historyKeymap } from '@codemirror/commands';
import { python } from '@codemirror/lang-python';
import { HighlightStyle, indentUnit, syntaxHighlighting } from '@codemirror/language';
import { EditorView, keymap, lineNumbers, placeholder } from '@codemirror/view';
import { tags } from '@lezer/highlight';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

const COLOURS = HighlightStyle.define([
  { tag: tags.keyword, color: 'var(--keyword)' },
  { tag: tags.string, color: 'var(--green)' },
  { tag: [tags.number, tags.bool, tags.null], color: 'var(--blue)' },
  { tag: tags.comment, color: 'var(--muted)', fontStyle: 'italic' },
  { tag: tags.function(tags.definition(tags.variableName)), fontWeight: '700' },
]);

interface EditorProps {
  readonly source: string;
  edit(source: string): void;
  submit(): void;
}

/** Tab is left alone, so that it leads out of the editor. */
export function Editor(props: EditorProps): VNode {
  const parent = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView>(null);
  const latest = useRef(props);
  latest.current = props;

  useLayoutEffect(() => {
    const submit = (): boolean => {
      latest.current.submit();
      return true;
    };
    const editor = new EditorView({
      parent: parent.current as HTMLElement,
      doc: latest.current.source,
      extensions: [
        lineNumbers(),
        history(),
        python(),
        indentUnit.of('    '),
        syntaxHighlighting(COLOURS),
        placeholder('Paste or drop your program here.'),
        keymap.of([{ key: 'Mod-Enter', run: submit }, ...defaultKeymap, ...historyKeymap]),
        EditorView.contentAttributes.of({ 'aria-label': 'Your Python program', tabindex: '0' }),
        // A dropped file replaces the program, where CodeMirror would insert it.
        EditorView.domEventHandlers({ drop: (event) => Boolean(event.dataTransfer?.files.length) }),
        EditorView.updateListener.of(({ docChanged, state }) => {
          const source = state.doc.toString();
          if (docChanged && source !== latest.current.source) latest.current.edit(source);
        }),
      ],
    });
    view.current = editor;
    return () => editor.destroy();
  }, []);

  useLayoutEffect(() => {
    const doc = view.current?.state.doc;
    if (!doc || doc.toString() === props.source) return;
    view.current?.dispatch({ changes: { from: 0, to: doc.length, insert: props.source } });
  }, [props.source]);

  return <div class="editor" ref={parent} />;
}
