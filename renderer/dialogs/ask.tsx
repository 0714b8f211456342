// The two everyday questions: which of these, and what name.
import { type ReactElement, useState } from 'react';
import { type DialogProps, showDialog } from '../state/dialogs.ts';
import { Button } from '../ui/Button.tsx';
import { Modal } from '../ui/Modal.tsx';

interface Question<Choice extends string> {
  readonly title: string;
  readonly message: string;
  /** The first is the one that Enter chooses, so it should be the safe one. */
  readonly choices: readonly Choice[];
  readonly dismissLabel?: string;
  /** Every choice destroys something, so Enter dismisses. */
  readonly risky?: boolean;
}

/** Undefined if the user dismisses it. */
export function askChoice<const Choice extends string>(
  question: Question<Choice>,
): Promise<Choice | undefined> {
  const { title, message, choices, risky, dismissLabel = 'Cancel' } = question;
  return showDialog<Choice>((close) => (
    <Modal
      title={title}
      onDismiss={close}
      buttons={
        <>
          {choices.map((choice, index) => (
            <Button key={choice} primary={index === 0} onClick={() => close(choice)}>
              {choice}
            </Button>
          ))}
          <Button data-autofocus={risky} onClick={() => close()}>
            {dismissLabel}
          </Button>
        </>
      }
    >
      <p>{message}</p>
    </Modal>
  ));
}

interface NameQuestion {
  readonly title: string;
  readonly suggestion: string;
  readonly action: string;
  readonly note?: string;
}

function NameDialog({
  title,
  suggestion,
  action,
  note,
  close,
}: NameQuestion & DialogProps<string>): ReactElement {
  const [name, setName] = useState(suggestion);
  return (
    <Modal
      title={title}
      onDismiss={close}
      onSubmit={() => close(name.trim())}
      buttons={
        <>
          <Button primary type="submit" disabled={name.trim() === ''}>
            {action}
          </Button>
          <Button onClick={() => close()}>Cancel</Button>
        </>
      }
    >
      <label className="labelled">
        Name
        <input type="text" value={name} onChange={(event) => setName(event.target.value)} />
      </label>
      {note && <p className="hint">{note}</p>}
    </Modal>
  );
}

export function askName(question: NameQuestion): Promise<string | undefined> {
  return showDialog<string>((close) => <NameDialog {...question} close={close} />);
}
