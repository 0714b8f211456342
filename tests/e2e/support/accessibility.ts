import { AxeBuilder } from '@axe-core/playwright';
import { expect, type Page } from '@playwright/test';

/** Scans the page, or what a selector finds in it. The test goes on after a fault, and fails at its end. */
export async function expectAccessible(page: Page, what: string, within?: string) {
  const scan = new AxeBuilder({ page }).setLegacyMode();
  const { violations } = await (within ? scan.include(within) : scan).analyze();
  const found = violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id}: ${node.html.slice(0, 160)}`),
  );
  expect.soft(found, what).toEqual([]);
}
