import { z } from 'zod';

const text = z.string().max(4096);

const commandItemSchema = z.strictObject({
  type: z.literal('command'),
  /** Comes back in a `command` event. */
  id: text,
  label: text,
  /** As Electron spells accelerators. Only shown: the page handles the keys itself. */
  accelerator: text.optional(),
  enabled: z.boolean(),
  checked: z.boolean().optional(),
});
const leafSchema = z.union([commandItemSchema, z.strictObject({ type: z.literal('separator') })]);
const submenuSchema = z.strictObject({ type: z.literal('submenu'), label: text, items: z.array(leafSchema) });

export const menuSchema = z.strictObject({
  label: text,
  items: z.array(z.union([leafSchema, submenuSchema])),
});

/** One menu of the menu bar, drawn natively in Electron and in the page in a browser. */
export type Menu = z.infer<typeof menuSchema>;
export type MenuItem = Menu['items'][number];
