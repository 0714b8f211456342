import { Component, type ReactNode } from 'react';
import { messageOf } from '#shared/base/input-error.ts';
import { Button } from './Button.tsx';

interface GuardProps {
  /** What is guarded, as the user knows it: "outliner". */
  readonly name: string;
  readonly onFailure?: (error: unknown) => void;
  readonly children: ReactNode;
}

interface GuardState {
  readonly failure?: string;
}

/** Keeps a failure inside one panel. The document lives outside React, so it is never at stake. */
export class Guard extends Component<GuardProps, GuardState> {
  override state: GuardState = {};

  static getDerivedStateFromError(error: unknown): GuardState {
    return { failure: messageOf(error) };
  }

  override componentDidCatch(error: unknown): void {
    this.props.onFailure?.(error);
  }

  override render(): ReactNode {
    if (this.state.failure === undefined) return this.props.children;
    return (
      <div className="failure" role="alert">
        <strong>The {this.props.name} stopped working.</strong>
        <span>{this.state.failure}</span>
        <span>Your level is untouched, and can still be saved.</span>
        <Button onClick={() => this.setState({ failure: undefined })}>Try again</Button>
      </div>
    );
  }
}
