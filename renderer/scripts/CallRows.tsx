// The fields by which a brain or a wire names a script and one of its functions.
import { ArrowUpRight, Plus } from 'lucide-react';
import type { ReactElement } from 'react';
import type { ScriptCall } from '#shared/sim/scripts/contract.ts';
import { scriptCalled } from '#shared/sim/scripts/missing.ts';
import { IconButton } from '../ui/Button.tsx';
import { Row, Warning } from '../ui/layout.tsx';
import { Select } from '../ui/Select.tsx';
import { addScript, goToCode } from './actions.ts';
import { useScripts } from './state.ts';
import type { Template } from './templates.ts';
import { useOutline } from './use-outline.ts';

interface CallRowProps {
  readonly call: ScriptCall;
  readonly onChange: (call: ScriptCall) => void;
}

export function ScriptRow({ call, template, onChange }: CallRowProps & { template: Template }): ReactElement {
  const scripts = useScripts().filter(({ isDeleted }) => !isDeleted);
  const chosen = scriptCalled(scripts, call.script)?.id ?? call.script;
  const start = (): void =>
    onChange({ script: addScript(template.name, template.source), function: template.function ?? '' });
  return (
    <Row label="Script" help="The script that holds the function.">
      <Select
        label="Script to call"
        value={chosen || undefined}
        placeholder={scripts.length > 0 ? 'Choose…' : 'None yet'}
        options={scripts.map(({ id, name }) => ({ value: id, label: name }))}
        onChange={(script) => onChange({ ...call, script })}
      />
      <IconButton icon={Plus} label="Start a new script for it" onClick={start} />
    </Row>
  );
}

export function FunctionRow({ call, onChange }: CallRowProps): ReactElement {
  const script = scriptCalled(useScripts(), call.script);
  const outline = useOutline(script?.source);
  const problem = outline?.problem;
  // Until its functions are known, the chosen one is not called missing.
  const known = outline && !problem ? [...outline.functions.keys()].sort() : [call.function].filter(Boolean);
  return (
    <>
      <Row label="Function" help="A function of the script that is not local.">
        <Select
          label="Function to call"
          value={call.function || undefined}
          placeholder={outline && known.length === 0 ? 'It has none' : 'Choose…'}
          disabled={!script}
          options={known.map((name) => ({ value: name, label: name }))}
          onChange={(name) => onChange({ ...call, function: name })}
        />
        <IconButton
          icon={ArrowUpRight}
          label="Go to the code"
          disabled={!script}
          onClick={() =>
            script && goToCode(script.id, problem?.line ?? outline?.functions.get(call.function))
          }
        />
      </Row>
      {problem && (
        <Warning>
          The script has an error on line {problem.line}: {problem.message}
        </Warning>
      )}
    </>
  );
}
