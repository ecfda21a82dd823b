import { createHash } from 'node:crypto';
import type { ComponentChildren, VNode } from 'preact';
import { render } from 'preact-render-to-string';
import { escapeControls } from '../../assignment/text.js';
import { inline } from '../../report/inline.js';

const STYLE = `
:root { color-scheme: light dark; --ink: #1f2a24; --soft: #55635b; --paper: #fbfaf5; --card: #fff; --line: #dfe3da;
  --right: #23703f; --wrong: #b03a24; --unchecked: #7d5e00; --marked: #fdf0c8; }
@media (prefers-color-scheme: dark) { :root { --ink: #e7ece6; --soft: #a5b1a8; --paper: #141a16; --card: #1c241f;
  --line: #323d36; --right: #7ccf98; --wrong: #f29b86; --unchecked: #e3c565; --marked: #3a3417; } }
body { font: 16px/1.5 system-ui, sans-serif; color: var(--ink); background: var(--paper); max-width: 62rem;
  margin: 2rem auto; padding: 0 1rem; overflow-wrap: break-word; }
h1, h3, p { margin: 0 0 .25rem; } h2 { margin: 2.5rem 0 .75rem; } h3 { font-size: 1rem; } a { color: inherit; }
p, dt, thead { color: var(--soft); } .right { color: var(--right); } .wrong { color: var(--wrong); } .unchecked { color: var(--unchecked); }
.card { background: var(--card); border: 1px solid var(--line); border-radius: .6rem; padding: 1rem; margin: .6rem 0; }
.notice { border-left: .3rem solid var(--unchecked); color: var(--ink); }
.disputes h2 { margin: 0; font-size: 1.2rem; } .disputes > div, .disputes dl, .finding dl { margin: .6rem 0; }
.halves { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(20rem, 100%), 1fr)); gap: .5rem 2rem; }
.halves h3 { display: flex; justify-content: space-between; gap: 1rem; } .halves h3 span + span { white-space: nowrap; }
.who { grid-column: 1 / -1; font-size: .9rem; } summary { cursor: pointer; }
.bar { height: .8rem; border-radius: .2rem; background: var(--line); margin: .3rem 0 .5rem; }
.bar div { height: 100%; min-width: 3px; border-radius: inherit; background: var(--wrong); }
.spread { display: flex; gap: 2px; list-style: none; padding: 0; margin: 1rem 0 0; text-align: center; font-size: .8rem; }
.spread li { flex: 1; min-width: 0; display: flex; flex-direction: column; justify-content: end; }
.spread div { background: var(--right); border-radius: .2rem .2rem 0 0; }
.spread span { border-top: 1px solid var(--soft); color: var(--soft); font-size: min(.8rem, 2.4vw); }
dl { display: grid; grid-template-columns: auto 1fr; gap: .2rem .8rem; margin: 0; font-size: .85rem; align-content: start; }
dd, pre, code { margin: 0; font-family: ui-monospace, monospace; white-space: pre-wrap; overflow-wrap: anywhere; }
.scroll { overflow-x: auto; } table { border-collapse: collapse; width: 100%; }
th, td { text-align: left; vertical-align: top; padding: .4rem 1rem .4rem 0; border-bottom: 1px solid var(--line); }
tbody th { font-weight: 400; min-width: 8rem; overflow-wrap: anywhere; } .score { text-align: right; font-variant-numeric: tabular-nums; }
th button { font: inherit; color: inherit; background: none; border: 0; padding: 0; cursor: pointer; text-align: inherit; }
th[aria-sort=ascending] button::after { content: ' ↑'; } th[aria-sort=descending] button::after { content: ' ↓'; }
input { font: inherit; color: inherit; background: var(--card); border: 1px solid var(--soft); border-radius: .4rem; padding: .3rem .6rem; }
.code { padding-left: 4rem; font-size: .85rem; tab-size: 4; } .code li::marker { color: var(--soft); font-family: ui-monospace, monospace; }
.code .marked { background: var(--marked); } .code :target { outline: 2px solid var(--unchecked); scroll-margin: 30vh; }
.code small { display: block; font-size: inherit; font-style: italic; padding: 0 .5rem; }
`;

/** A whole page that makes no request, and runs no script but the one given. */
export function page(title: string, body: ComponentChildren, script?: string): string {
  const allowed = script
    ? `; script-src 'sha256-${createHash('sha256').update(script).digest('base64')}'`
    : '';
  return `<!doctype html>\n${render(
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta
          http-equiv="Content-Security-Policy"
          content={`default-src 'none'; style-src 'unsafe-inline'${allowed}`}
        />
        <title>{title}</title>
        <style dangerouslySetInnerHTML={{ __html: STYLE }} />
      </head>
      <body>
        <main>
          <h1>{title}</h1>
          {body}
        </main>
        {script && <script dangerouslySetInnerHTML={{ __html: script }} />}
      </body>
    </html>,
  )}\n`;
}

/** Text in which `backticks` mark code. */
export function Sentence({ text }: { text: string }): VNode {
  return <>{inline(escapeControls(text))}</>;
}

/** Labelled rows of text. A label with no rows is left out. */
export function Evidence({ rows }: { rows: Readonly<Record<string, readonly string[]>> }): VNode {
  return (
    <dl>
      {Object.entries(rows).map(
        ([label, lines]) =>
          lines.length > 0 && [<dt key="dt">{label}</dt>, <dd key="dd">{lines.join('\n')}</dd>],
      )}
    </dl>
  );
}
