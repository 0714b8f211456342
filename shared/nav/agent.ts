/** The body that a mesh is baked for. Lengths are metres. */
export interface Agent {
  readonly id: string;
  readonly radius: number;
  readonly height: number;
  /** The highest step it walks up. */
  readonly climb: number;
  /** The steepest ground it walks on, in degrees. */
  readonly slope: number;
}

export const DEFAULT_AGENT: Agent = { id: 'human', radius: 0.4, height: 1.8, climb: 0.4, slope: 45 };
