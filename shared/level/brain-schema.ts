// Only the shape of a brain's graph. What does not make sense in it is a problem to mend, and still loads.
import { z } from 'zod';

interface Parts {
  readonly id: z.ZodType;
  readonly text: z.ZodType;
  readonly flag: z.ZodType;
  readonly pairs: z.ZodType;
  readonly seconds: z.ZodType;
  readonly list: (item: z.ZodType) => z.ZodType;
  readonly record: (shape: Record<string, z.ZodType>) => z.ZodType;
}

/** It is handed the schemas that all fields are made of, whose file needs this one. */
export function brainGraphSchema({ id, text, flag, pairs, seconds, list, record }: Parts): z.ZodType {
  const pixel = z.number({ error: 'must be a number' });
  const at = z.tuple([pixel, pixel], { error: 'must be two numbers, as in [120, 40]' }).optional();
  const call = { type: id, args: pairs.optional() };
  const drawn = { id, name: text.optional(), at };
  const transition = record({
    id,
    from: id.optional(),
    except: list(id).optional(),
    to: id,
    when: list(record({ ...call, not: flag.optional() })).optional(),
    after: seconds.optional(),
    delay: seconds.optional(),
    reason: text.optional(),
  });
  return record({
    start: id.optional(),
    anyAt: at,
    states: list(record({ ...drawn, action: record(call).optional(), tree: id.optional() })).optional(),
    transitions: list(transition).optional(),
    nodes: list(record({ ...drawn, ...call, children: list(id).optional() })).optional(),
  });
}
