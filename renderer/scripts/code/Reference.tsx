import { type ReactElement, useState } from 'react';
import type { ScriptFunctionHelp } from '#shared/sim/scripts/contract.ts';
import { Hint } from '../../ui/layout.tsx';
import { hasEveryWord, wordsOf } from '../../ui/word-search.ts';
import { descriptionOf, REFERENCE, signatureOf } from '../reference.ts';

export default function Reference(): ReactElement {
  const [query, setQuery] = useState('');
  const words = wordsOf(query);
  const matches = (entry: ScriptFunctionHelp): boolean =>
    hasEveryWord(`${signatureOf(entry)} ${descriptionOf(entry)}`, words);
  const sections = REFERENCE.map(({ label, entries }) => ({
    label,
    entries: entries.filter(matches),
  })).filter(({ entries }) => entries.length > 0);
  return (
    <aside className="script-reference" aria-label="API reference">
      <input
        type="text"
        aria-label="Find a function"
        placeholder="Find a function"
        spellCheck={false}
        value={query}
        onChange={(event) => setQuery(event.target.value)}
      />
      <div role="document" aria-label="Functions of the API" tabIndex={0}>
        {sections.length === 0 && <Hint>No function has those words.</Hint>}
        {sections.map(({ label, entries }) => (
          <section key={label}>
            <h2>{label}</h2>
            {entries.map((entry) => (
              <div key={entry.name} className="code-help">
                <code>{signatureOf(entry)}</code>
                <p>{descriptionOf(entry)}</p>
              </div>
            ))}
          </section>
        ))}
      </div>
    </aside>
  );
}
