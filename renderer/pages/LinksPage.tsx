import { Check, WandSparkles, X } from 'lucide-react';
import type { ReactElement } from 'react';
import { ABILITY_FIELDS } from '#shared/level/abilities.ts';
import type { SuggestedLink } from '#shared/checks/links/suggest-links.ts';
import { distance, lerp } from '#shared/geometry/vec3.ts';
import { flyTo } from '../actions/framing.ts';
import { acceptSuggestions, dismissSuggestions } from '../actions/link-suggestions.ts';
import { CommandButton } from '../commands/CommandButton.tsx';
import { useDocument } from '../state/document.ts';
import { useLinkSuggestions } from '../state/link-suggestions.ts';
import { Button, IconButton } from '../ui/Button.tsx';
import { ButtonRow, Hint, Section } from '../ui/layout.tsx';
import { stopAnalysis } from '../workers/analysis-client.ts';
import { useShownAgentIndex } from './AgentSection.tsx';
import { bindItem, bindKey, bindPart } from './fields/binding.ts';
import { FieldRow } from './fields/FieldEditor.tsx';
import { bindSetting } from './fields/level-bindings.ts';
import { KindPage } from './KindPage.tsx';

function Suggestion({ link, number }: { link: SuggestedLink; number: number }): ReactElement {
  const { from, to, traversal, twoWay, gain } = link;
  const highlight = (highlighted?: SuggestedLink): void => useLinkSuggestions.setState({ highlighted });
  return (
    <li
      className="list-row"
      onPointerEnter={() => highlight(link)}
      onPointerLeave={() => highlight()}
      onFocus={() => highlight(link)}
    >
      <button type="button" className="list-button" onClick={() => flyTo(lerp(from, to, 0.5))}>
        <span className="grow">
          {traversal} {distance(from, to).toFixed(1)} m{twoWay ? '' : ', one-way'}
        </span>
        <span className="muted">{Number.isFinite(gain) ? `saves ${Math.round(gain)} m` : 'joins'}</span>
      </button>
      <IconButton
        icon={Check}
        label={`Accept suggestion ${number}`}
        onClick={() => acceptSuggestions([link])}
      />
      <IconButton icon={X} label={`Reject suggestion ${number}`} onClick={() => dismissSuggestions([link])} />
    </li>
  );
}

function Suggestions({ links }: { links: readonly SuggestedLink[] }): ReactElement {
  if (links.length === 0) return <Hint>No jump or drop within these abilities would help.</Hint>;
  return (
    <>
      <ButtonRow>
        <Button primary onClick={() => acceptSuggestions(links)}>
          Accept all {links.length}
        </Button>
        <Button onClick={() => dismissSuggestions(links)}>Reject all</Button>
      </ButtonRow>
      <ul aria-label="Suggested links">
        {links.map((link, index) => (
          <Suggestion key={`${link.from.join()} ${link.to.join()}`} link={link} number={index + 1} />
        ))}
      </ul>
    </>
  );
}

function Generator(): ReactElement {
  const agents = useDocument((document) => document.level.settings.agents);
  const index = useShownAgentIndex();
  const abilities = bindPart(
    bindItem(bindSetting('agents', `Set abilities of ${agents[index].id}`), index),
    (agent) => agent.abilities ?? {},
    (agent, changed) => ({ ...agent, abilities: changed }),
  );
  const links = useLinkSuggestions((state) => state.links);
  const searching = useLinkSuggestions((state) => state.searching);
  return (
    <Section title={`Jumps and drops for ${agents[index].id}`}>
      {Object.entries(ABILITY_FIELDS).map(([key, field]) => (
        <FieldRow key={key} field={field} binding={bindKey(abilities, key, field)} />
      ))}
      <ButtonRow>
        {searching ? (
          <>
            <progress aria-label="Looking for links" />
            <Button onClick={stopAnalysis}>Cancel</Button>
          </>
        ) : (
          <CommandButton id="nav.suggest-links" icon={WandSparkles} />
        )}
      </ButtonRow>
      {links && <Suggestions links={links} />}
    </Section>
  );
}

export function LinksPage(): ReactElement {
  return (
    <>
      <KindPage page="links" />
      <Generator />
    </>
  );
}
