import { type ComponentProps, type KeyboardEvent, type ReactElement, useRef, useState } from 'react';

interface TextInputProps extends Omit<ComponentProps<'input'>, 'value' | 'onChange' | 'onBlur'> {
  readonly label: string;
  readonly value: string;
  /** Returns the reason if the text cannot be used. */
  readonly onCommit: (text: string) => string | void;
  /** Called when typing ends, whether or not anything changed. */
  readonly onDone?: () => void;
}

/** Text that takes effect on Enter or on leaving the field, so that a word is one undo step. */
export function TextInput({
  label,
  value,
  onCommit,
  onDone,
  onKeyDown,
  ...rest
}: TextInputProps): ReactElement {
  const [draft, setDraft] = useState<string>();
  const [complaint, setComplaint] = useState<string>();
  const abandoned = useRef(false);

  const commit = (): boolean => {
    const reason = draft === undefined || draft === value || abandoned.current ? undefined : onCommit(draft);
    abandoned.current = false;
    setComplaint(reason ?? undefined);
    if (!reason) setDraft(undefined);
    return !reason;
  };
  const leave = (): void => {
    commit();
    setDraft(undefined);
    onDone?.();
  };
  const handleKey = (event: KeyboardEvent<HTMLInputElement>): void => {
    onKeyDown?.(event);
    if (event.defaultPrevented) setDraft(undefined);
    if (event.key !== 'Enter' && event.key !== 'Escape') return;
    event.preventDefault();
    event.stopPropagation();
    if (event.key === 'Enter' && !commit()) return;
    // The blur that follows must not commit a second time.
    abandoned.current = true;
    event.currentTarget.blur();
  };

  return (
    <>
      <input
        type="text"
        aria-label={label}
        aria-invalid={complaint !== undefined}
        spellCheck={false}
        autoComplete="off"
        value={draft ?? value}
        onChange={(event) => setDraft(event.target.value)}
        onBlur={leave}
        onKeyDown={handleKey}
        {...rest}
      />
      {complaint && (
        <span className="complaint" role="alert">
          {complaint}
        </span>
      )}
    </>
  );
}
