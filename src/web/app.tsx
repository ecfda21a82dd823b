import type { FunctionComponent, VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { useAddress } from './address.js';
import { Logo } from './art/marks.js';
import { GAMES, NAMES } from './games.js';
import { CHECK_LINK, linkTo } from './link.js';
import { Play } from './play/play.js';
import { newRun } from './run.js';

/** The editor and the checker are fetched when they are first wanted. */
function LazyCheck(): VNode {
  const [loaded, setLoaded] = useState<{ Check: FunctionComponent } | 'failed'>();
  useEffect(() => {
    import('./check/check.js').then(setLoaded, () => setLoaded('failed'));
  }, []);
  if (loaded !== 'failed') return loaded ? <loaded.Check /> : <p role="status">Loading the editor…</p>;
  return (
    <p class="problem" role="alert">
      The editor could not be loaded. Check your connection, then reload the page.
    </p>
  );
}

export function App(): VNode {
  const [{ run, problem }, show] = useAddress();
  // A game's tab leads back to where it was left, and the checker keeps its findings meanwhile.
  const left = useRef(new Map(NAMES.map((name) => [name, newRun(name)]))).current;
  const checkerOpened = useRef(false);
  if (run) left.set(run.game, run);
  else checkerOpened.current = true;

  const { title, summary } = run
    ? GAMES[run.game]
    : { title: 'Check', summary: 'Is your Python program right? If not, on what input?' };
  useEffect(() => {
    document.title = `${title} · Tallgrass`;
  }, [title]);

  return (
    <>
      <header class="top">
        <span class="brand">
          <Logo /> Tallgrass
        </span>
        <nav aria-label="Games and checker">
          {[...left].map(([name, last]) => (
            <a key={name} href={linkTo(last)} aria-current={name === run?.game ? 'page' : undefined}>
              {GAMES[name].title}
            </a>
          ))}
          <a href={CHECK_LINK} aria-current={run ? undefined : 'page'}>
            Check
          </a>
        </nav>
      </header>
      <main>
        <div class="title">
          <h1>{title}</h1>
          <p>{summary}</p>
        </div>
        {problem && (
          <p class="problem" role="alert">
            {problem}
          </p>
        )}
        {run && <Play key={run.game} run={run} show={show} />}
        <div hidden={run !== undefined}>{checkerOpened.current && <LazyCheck />}</div>
      </main>
      <footer>
        Everything runs in your browser, and nothing is sent anywhere. <a href="LICENCES.txt">Licences</a>
      </footer>
    </>
  );
}
