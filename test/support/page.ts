import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import { join } from 'node:path';
import axe from 'axe-core';
import { type Browser, chromium } from 'playwright-core';
import sirv from 'sirv';
import { afterAll, afterEach, beforeAll, expect } from 'vitest';
import { folder, tallgrass } from './command.js';

/**
 * Serves what `web --out` writes, under a sub-path, and gives a way to open it. Any test that uses it
 * fails on a console error, or on a request for anything outside that path.
 */
export function usePage(executablePath) {
  let browser: Browser;
  let server: Server;
  let base: string;
  const faults = [];

  beforeAll(async () => {
    const root = folder();
    expect(tallgrass(['web', '--out', join(root, 'cs1/tall grass')]).status).toBe(0);
    server = createServer(sirv(root, { dev: true }));
    await once(server.listen(0, '127.0.0.1'), 'listening');
    base = `http://127.0.0.1:${server.address().port}/cs1/tall%20grass/`;
    browser = await chromium.launch({ executablePath, args: ['--disable-gpu', '--disable-quic'] });
  });
  afterEach(() => expect(faults.splice(0)).toEqual([]));
  afterAll(async () => {
    await browser?.close();
    server?.close();
  });

  return async (link = '', options = {}) => {
    const context = await browser.newContext({
      permissions: ['clipboard-read', 'clipboard-write'],
      reducedMotion: 'reduce',
      ...options,
    });
    context.setDefaultTimeout(30_000);
    const requests = [];
    context.on('request', (request) => {
      requests.push(request);
      if (!request.url().startsWith(base)) faults.push(`outside request: ${request.url()}`);
    });
    const page = await context.newPage();
    page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
    page.on('pageerror', (error) => faults.push(error.message));
    await page.goto(new URL(link, base).href);
    await page.locator('h1').waitFor();
    return Object.assign(page, { requests });
  };
}

export const press = (page, name) => page.getByRole('button', { name, exact: true }).click();

/** Polls, since the page draws a moment after the event. */
export const textOf = (page, selector) =>
  expect.poll(() => page.locator(selector).first().textContent(), { timeout: 30_000 });

/** The page must have no axe violation, and must not scroll sideways, at either size in either scheme. */
export async function expectAccessible(page) {
  await page.evaluate(axe.source);
  for (const [width, colorScheme] of [
    [360, 'light'],
    [360, 'dark'],
    [1280, 'dark'],
    [1280, 'light'],
  ]) {
    await page.setViewportSize({ width, height: 800 });
    await page.emulateMedia({ colorScheme });
    const { violations } = await page.evaluate('axe.run({ preload: false })');
    expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(width);
  }
}
