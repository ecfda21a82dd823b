import { maxBy, sum } from 'es-toolkit';
import { likeness } from './likeness.js';
import type { Template, Templates } from './templates.js';

/** So like a template's words that the line is that template's, with a typing slip. */
const NEAR_COPY = 0.85;
const NEGATION = /not|nt(?=a|le|pr|va|di)|never/;

/** One program's own words for the assignment's lines, learned from the places where it prints them. */
export class Wording {
  /** How often each shape stood for each template. `undefined` is for lines that stood for none. */
  private readonly votes = new Map<Template | undefined, Map<string, number>>();
  private readonly usual = new Map<Template, string>();
  private readonly meanings = new Map<string, Template | undefined>();

  constructor(private readonly templates: Templates) {}

  vote(template: Template | undefined, shape: string): void {
    const votes = this.votes.get(template) ?? new Map<string, number>();
    this.votes.set(template, votes.set(shape, (votes.get(shape) ?? 0) + 1));
  }

  /** Ends the voting. Two lines that each read more like the other's template are two branches mixed up. */
  settle(): void {
    this.meanings.clear();
    for (const [template, votes] of this.votes) {
      if (template) this.usual.set(template, maxBy([...votes], ([, times]) => times)?.[0] as string);
    }
    const match = (shape: string, { letters }: Template): number =>
      likeness(shape, letters) + (NEGATION.test(shape) === NEGATION.test(letters) ? 0.2 : 0);
    for (const [a, first] of this.usual) {
      for (const [b, second] of this.usual) {
        if (
          a.asks ||
          b.asks ||
          match(first, b) < match(first, a) + 0.1 ||
          match(second, a) < match(second, b) + 0.1
        )
          continue;
        this.meanings.set(first, b).set(second, a);
      }
    }
  }

  /** The shape that the program most often prints for a template. */
  usualFor(template: Template): string | undefined {
    return this.usual.get(template);
  }

  timesFor(template: Template | undefined, shape: string): number {
    return this.votes.get(template)?.get(shape) ?? 0;
  }

  /** Whether the program prints this shape for another template too, and so does not tell the two apart. */
  isShared(template: Template, shape: string): boolean {
    return [...this.usual].some(([other, usual]) => other !== template && usual === shape);
  }

  /** The template that a line of this shape belongs to: by the assignment's words, or else by the program's own use. */
  meaningOf(shape: string): Template | undefined {
    if (!this.meanings.has(shape))
      this.meanings.set(shape, this.templates.byShape.get(shape) ?? this.guess(shape));
    return this.meanings.get(shape);
  }

  private guess(shape: string): Template | undefined {
    let best = { template: undefined as Template | undefined, score: 0 };
    for (const template of this.templates.all) {
      const like = template.letters ? likeness(shape, template.letters) : 0;
      const times = this.usual.has(template) ? this.timesFor(template, shape) : 0;
      const all = sum([...(this.votes.get(template)?.values() ?? [])]);
      const used = times > this.timesFor(undefined, shape) ? times / all : 0;
      const score = used || like >= NEAR_COPY ? used + like / 2 : 0;
      if (score > best.score) best = { template, score };
    }
    return best.template;
  }
}
