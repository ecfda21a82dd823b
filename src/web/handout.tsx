import type { VNode } from 'preact';
import { type Block, handoutOf } from '../report/handout.js';
import { inline } from '../report/inline.js';
import type { Game } from './games.js';

function drawn(block: Block): VNode | null {
  switch (block.kind) {
    case 'heading': {
      const Heading = `h${block.level}` as const;
      // The page has the title already.
      return block.level === 1 ? null : <Heading>{inline(block.text)}</Heading>;
    }
    case 'paragraph':
      return <p>{inline(block.text)}</p>;
    case 'code':
      return <pre class="printed">{block.text}</pre>;
    case 'list': {
      const List = block.ordered ? 'ol' : 'ul';
      return (
        <List>
          {block.items.map((item, i) => (
            <li key={i}>{inline(item)}</li>
          ))}
        </List>
      );
    }
    case 'table':
      return (
        <table>
          <thead>
            <tr>
              {block.head.map((cell, i) => (
                <th key={i}>{inline(cell)}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {block.rows.map((row, i) => (
              <tr key={i}>
                {row.map((cell, j) => (
                  <td key={j}>{inline(cell)}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      );
  }
}

export async function loadHandout(game: Game): Promise<VNode> {
  const blocks = await handoutOf(await game.assignment(), { onPage: true });
  return <article class="handout">{blocks.map(drawn)}</article>;
}
