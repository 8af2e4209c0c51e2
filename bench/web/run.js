'use strict';

// Runs the script that it is given in Chromium, and prints what that prints.

const { withPage } = require('../../tests/support/browser.js');

withPage(async (page) => {
  page.on('console', (message) => console.log(message.text()));
  const ended = new Promise((resolve, reject) => {
    page.on('pageerror', reject);
    page.exposeFunction('report', resolve).then(async () => {
      await page.evaluate('var Module = { onExit: report }');
      await page.addScriptTag({ path: process.argv[2] });
    }).catch(reject);
  });
  process.exitCode = await ended;
});
