// The service worker, which keeps one whole export so that the game starts with no network.
//
// Each export has its own copy, by which the browser notices an update. The update takes the place of the kept
// files only when all of it has arrived and fits together.

const { stamp, checksums } = '@EXPORT@';
const folder = new URL('.', location).href;
/** Games may share a site. */
const ownCaches = `Tethys ${folder} `;

const crcTable = Uint32Array.from({ length: 256 }, (_, crc) => {
  for (let bit = 0; bit < 8; ++bit) crc = crc & 1 ? 0xedb88320 ^ (crc >>> 1) : crc >>> 1;
  return crc;
});
const crcOf = (bytes) => ~bytes.reduce((crc, byte) => crcTable[(crc ^ byte) & 255] ^ (crc >>> 8), -1) >>> 0;

/** Throws unless the server has the file of this export. */
async function download(name) {
  const response = await fetch(encodeURIComponent(name), { cache: 'no-cache' });
  const bytes = new Uint8Array(await response.arrayBuffer());
  // Hosts add their own lines to a page.
  const fits = name === 'index.html' ? new TextDecoder().decode(bytes).includes(stamp) : crcOf(bytes) === checksums[name];
  if (!response.ok || !fits) throw new Error(`${name} is missing, or is not of the same export as offline.js`);
  const headers = new Headers(response.headers);
  headers.delete('Content-Encoding');
  headers.set('Content-Length', bytes.length);
  return new Response(bytes, { headers });
}

const names = ['index.html', ...Object.keys(checksums)];

async function keep() {
  const responses = await Promise.all(names.map(download));
  const cache = await caches.open(ownCaches + stamp);
  await Promise.all(names.map((name, index) => cache.put(encodeURIComponent(name), responses[index])));
  // A game that is running has all its files in memory.
  await skipWaiting();
}

async function forgetOthers() {
  const others = (await caches.keys()).filter((name) => name.startsWith(ownCaches) && name !== ownCaches + stamp);
  await Promise.all(others.map((name) => caches.delete(name)));
}

addEventListener('install', (event) => event.waitUntil(keep()));
addEventListener('activate', (event) => event.waitUntil(forgetOthers()));
addEventListener('fetch', (event) => {
  const path = event.request.url.replace(/[?#].*/, '').slice(folder.length);
  const name = decodeURIComponent(path) || 'index.html';
  if (event.request.method === 'GET' && event.request.url.startsWith(folder) && names.includes(name)) {
    const kept = caches.match(encodeURIComponent(name), { cacheName: ownCaches + stamp });
    event.respondWith(kept.then((response) => response ?? fetch(event.request)));
    // The browser may have cleared its cache.
    if (name === 'index.html') event.waitUntil(kept.then((response) => response ?? keep()).catch(() => {}));
  }
});
