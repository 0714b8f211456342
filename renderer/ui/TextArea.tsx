import { type KeyboardEvent, type ReactElement, useRef, useState } from 'react';

interface TextAreaProps {
  readonly label: string;
  readonly value: string;
  readonly placeholder?: string;
  readonly onCommit: (text: string) => void;
}

/** Lines of text, which take effect on leaving the field or on Ctrl+Enter. Escape takes the typing back. */
export function TextArea({ label, value, placeholder, onCommit }: TextAreaProps): ReactElement {
  const [draft, setDraft] = useState<string>();
  const abandoned = useRef(false);
  const leave = (): void => {
    if (draft !== undefined && draft !== value && !abandoned.current) onCommit(draft);
    abandoned.current = false;
    setDraft(undefined);
  };
  const handleKey = (event: KeyboardEvent<HTMLTextAreaElement>): void => {
    const isDone = event.key === 'Enter' && (event.ctrlKey || event.metaKey);
    if (!isDone && event.key !== 'Escape') return;
    event.preventDefault();
    event.stopPropagation();
    abandoned.current = !isDone;
    event.currentTarget.blur();
  };
  return (
    <textarea
      aria-label={label}
      placeholder={placeholder}
      value={draft ?? value}
      onChange={(event) => setDraft(event.target.value)}
      onBlur={leave}
      onKeyDown={handleKey}
    />
  );
}
