'use strict';

const { execFileSync } = require('node:child_process');
const { chromium } = require('playwright-core');

/** A headless Chromium that keeps off the network. */
exports.launch = (flags = []) =>
  chromium.launch({
    executablePath: process.env.CHROMIUM ?? execFileSync('sh', ['-c', 'command -v chromium']).toString().trim(),
    args: ['--disable-quic', '--disable-background-networking', '--disable-component-update', '--disable-sync', ...flags],
  });

/** Calls `use` with a page, and ends the process with status 1 if that throws. */
exports.withPage = async (use) => {
  const browser = await exports.launch();
  try {
    await use(await browser.newPage({ viewport: { width: 1280, height: 900 } }));
  } catch (failure) {
    console.error(failure);
    process.exitCode = 1;
  } finally {
    await browser.close();
  }
};
