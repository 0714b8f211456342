// The pieces that property pages are built from.
import type { ReactElement, ReactNode } from 'react';
import { Tooltip } from './Tooltip.tsx';

interface SectionProps {
  readonly title: string;
  readonly actions?: ReactNode;
  readonly children: ReactNode;
}

export function Section({ title, actions, children }: SectionProps): ReactElement {
  return (
    <div className="section" role="group" aria-label={title}>
      <div className="section-head">
        <h2>{title}</h2>
        {actions}
      </div>
      {children}
    </div>
  );
}

interface RowProps {
  readonly label: string;
  readonly help?: string;
  /** The control goes under the label, at full width. */
  readonly stacked?: boolean;
  /** Shown right after the label. */
  readonly badge?: ReactNode;
  readonly children: ReactNode;
}

export function Row({ label, help, stacked, badge, children }: RowProps): ReactElement {
  const text = <span>{label}</span>;
  return (
    <div className={stacked ? 'row stacked' : 'row'}>
      <div className="row-label">
        {help ? (
          <Tooltip text={help} side="left">
            {text}
          </Tooltip>
        ) : (
          text
        )}
        {badge}
      </div>
      <div className="row-control">{children}</div>
    </div>
  );
}

export function Hint({ children }: { readonly children: ReactNode }): ReactElement {
  return <p className="hint">{children}</p>;
}

export function Warning({ children }: { readonly children: ReactNode }): ReactElement {
  return <p className="warning">{children}</p>;
}

export function ButtonRow({ children }: { readonly children: ReactNode }): ReactElement {
  return <div className="button-row">{children}</div>;
}

export function Figures({ figures }: { readonly figures: Readonly<Record<string, string>> }): ReactElement {
  return (
    <dl className="figures">
      {Object.entries(figures).map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd data-figure={name}>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
