import { Plus, Star, Trash2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { resolveBakeSettings } from '#shared/bake/settings.ts';
import { withItemMoved } from '#shared/base/values.ts';
import { addAgentLike, removeAgent, renameAgent } from '#shared/level/agents.ts';
import { AGENT_FIELDS } from '#shared/level/setting-fields.ts';
import { edit, useDocument } from '../state/document.ts';
import { useSession } from '../state/session.ts';
import { Button, IconButton } from '../ui/Button.tsx';
import { ButtonRow, Hint, Row, Section } from '../ui/layout.tsx';
import { formatMetres } from '../ui/number-text.ts';
import { TextInput } from '../ui/TextInput.tsx';
import { bindItem, bindKey } from './fields/binding.ts';
import { FieldRow } from './fields/FieldEditor.tsx';
import { bindSetting } from './fields/level-bindings.ts';

export function showAgent(agent: string): void {
  useSession.setState({ agent });
}

/** The place, in the level's list, of the agent whose mesh is shown. */
export function useShownAgentIndex(): number {
  const agents = useDocument((document) => document.level.settings.agents);
  const shown = useSession((session) => session.agent);
  return Math.max(
    agents.findIndex(({ id }) => id === shown),
    0,
  );
}

export function AgentSection(): ReactElement {
  const { agents, bake } = useDocument((document) => document.level.settings);
  const index = useShownAgentIndex();
  const { id } = agents[index];
  const rounded = resolveBakeSettings(bake, agents[index]);

  const add = (): void => edit('Add agent', (transaction) => showAgent(addAgentLike(transaction, index)));
  const remove = (): void => edit(`Remove agent ${id}`, (transaction) => removeAgent(transaction, id));
  const makeDefault = (): void =>
    edit(`Make ${id} the default agent`, (transaction) =>
      transaction.updateSettings({ agents: withItemMoved(agents, index, 0) }),
    );
  const rename = (text: string): string | undefined => {
    const name = text.trim();
    if (name === '') return 'An agent needs a name.';
    if (agents.some((agent) => agent.id === name && name !== id))
      return `There is already an agent "${name}".`;
    edit(`Rename agent ${id}`, (transaction) => renameAgent(transaction, id, name));
    showAgent(name);
    return undefined;
  };

  const actions = (
    <>
      <IconButton
        icon={Star}
        label="Make this the default agent"
        disabled={index === 0}
        onClick={makeDefault}
      />
      <IconButton icon={Trash2} label="Remove this agent" disabled={agents.length === 1} onClick={remove} />
      <IconButton icon={Plus} label="Add an agent" onClick={add} />
    </>
  );
  return (
    <Section title="Agents" actions={actions}>
      {agents.length > 1 && (
        <ButtonRow>
          {agents.map((agent) => (
            <Button key={agent.id} aria-pressed={agent.id === id} onClick={() => showAgent(agent.id)}>
              {agent.id}
            </Button>
          ))}
        </ButtonRow>
      )}
      <Row label="Name" help="Each agent gets a navmesh of its own, and your game asks for it by this name.">
        <TextInput key={id} label="Agent name" value={id} onCommit={rename} />
      </Row>
      {Object.entries(AGENT_FIELDS).map(([key, field]) => {
        const agent = bindItem(bindSetting('agents', `Set ${key} of ${id}`), index);
        return <FieldRow key={key} field={field} binding={bindKey(agent, key, field)} />;
      })}
      <Hint>
        In whole cells: radius {formatMetres(rounded.radius)}, height {formatMetres(rounded.height)}, climb{' '}
        {formatMetres(rounded.climb)}.
      </Hint>
    </Section>
  );
}
