// All that comes from the game reaches the page as textContent, never as markup.
(() => {
  'use strict';

  const token = new URLSearchParams(location.search).get('token');
  const byId = (id) => document.getElementById(id);
  const keptWindows = 240;
  const keptLines = 1000;
  const listedResources = 500;

  const opened = new Set();

  let state = {};
  let windows = [];
  let lastLine = 0;
  let failure = '';
  let chosen = { source: 'Engine', key: 'frame.interval.ms' };

  async function request(path, { method = 'GET', ...query } = {}) {
    const response = await fetch(`/api/${path}?${new URLSearchParams({ token, ...query })}`, { method });
    if (!response.ok) throw new Error((await response.text()).trim());
    return response;
  }

  const read = async (path, query) => (await request(path, query)).json();

  function element(tag, text = '', className = '') {
    return Object.assign(document.createElement(tag), { textContent: text, className });
  }

  function setText(node, text) {
    if (node.textContent !== text) node.textContent = text;
  }

  /** Keeps the children that are there, so that what is open, selected or under the pointer stays so. */
  function reconcile(parent, items, make, update) {
    while (parent.children.length > items.length) parent.lastElementChild.remove();
    items.forEach((item, index) => update(parent.children[index] ?? parent.appendChild(make()), item));
  }

  function fillTable(body, rows) {
    reconcile(body, rows, () => element('tr'), (row, { cells, className = '', onclick = null }) => {
      Object.assign(row, { className, onclick });
      reconcile(row, cells, () => element('td'), setText);
    });
  }

  function number(value) {
    if (typeof value !== 'number') return '';
    return Number.isInteger(value) || Math.abs(value) >= 1000 ? value.toFixed(0) : value.toFixed(3);
  }

  function bytes(count) {
    return count < 1e6 ? `${(count / 1e3).toFixed(1)} kB` : `${(count / 1e6).toFixed(1)} MB`;
  }

  // Charts

  const metricIn = (window, source, key) => window.sources.find(({ name }) => name === source)?.metrics[key];
  const figure = (source, key, name) => (window) => metricIn(window, source, key)?.[name] ?? null;
  const rate = (source, key) => (window) => (metricIn(window, source, key)?.count ?? 0) / window.elapsed_seconds;
  const ofChosen = (name) => (window) => figure(chosen.source, chosen.key, name)(window);

  /** `lines` gives each label a function of a window. Returns what brings the chart up to date. */
  function makeChart(id, lines) {
    const holder = byId(id);
    const colors = ['#6cb8ff', '#f2c14e', '#7ee0a3', '#ff8fa3'];
    const axis = { stroke: '#8c98a9', grid: { stroke: '#2a3240', width: 1 }, ticks: { show: false } };
    const size = () => ({ width: holder.clientWidth, height: 170 });
    const value = (_, shown) => number(shown) || '–';
    const series = Object.keys(lines).map((label, index) => ({ label, value, stroke: colors[index], points: { show: false } }));
    const chart = new uPlot({
      ...size(),
      scales: { x: { time: false }, y: { range: (_, low, high) => [Math.min(low, 0), Math.max(high, 0) * 1.1 || 1] } },
      axes: [{ ...axis, size: 24 }, axis],
      series: [{ label: 's', value }, ...series],
    }, [[], ...series.map(() => [])], holder);
    addEventListener('resize', () => chart.setSize(size()));
    return () => {
      chart.setData([windows.map((window) => window.ended_seconds), ...Object.values(lines).map((line) => windows.map(line))]);
      holder.dataset.points = windows.length;
      if (!holder.matches(':hover') && windows.length > 0) chart.setLegend({ idx: windows.length - 1 });
    };
  }

  const charts = [
    makeChart('time-chart', {
      cycle: figure('Engine', 'cycle.cpu.ms', 'mean'),
      worst: figure('Engine', 'cycle.cpu.ms', 'max'),
      build: figure('Render surface', 'build.cpu.ms', 'mean'),
      present: figure('Render surface', 'presentation.cpu.ms', 'mean'),
    }),
    makeChart('rate-chart', {
      cycles: rate('Engine', 'cycle.cpu.ms'),
      steps: rate('Engine', 'step.cpu.ms'),
      presented: rate('Render surface', 'presentation.count'),
    }),
    makeChart('chosen-chart', { mean: ofChosen('mean'), max: ofChosen('max'), growth: ofChosen('window_delta') }),
  ];

  // Panels

  const secondsIn = (some) => some.reduce((sum, window) => sum + window.elapsed_seconds, 0);

  /** The milliseconds that it takes of each second. Two seconds count, so that rows do not jump about. */
  function costOf(source, key) {
    const recent = windows.slice(-8);
    const spent = recent.reduce((sum, window) => sum + (metricIn(window, source, key)?.sum ?? 0), 0);
    return key.endsWith('cpu.ms') ? spent / secondsIn(recent) : null;
  }

  function metricRow(source, key, { kind, count, mean, p99, max, last }) {
    const cost = costOf(source, key);
    return {
      cost: cost ?? -1,
      cells: [key, number(cost), String(count), ...(kind === 'sample' ? [mean, p99, max] : [last, null, null]).map(number)],
      className: chosen.source === source && chosen.key === key ? 'metric chosen' : 'metric',
      onclick() {
        chosen = { source, key };
        showTelemetry();
      },
    };
  }

  const byCost = (one, other) => other.cost - one.cost;

  function showFunctions() {
    const recent = windows.slice(-40);
    const functions = new Map();
    for (const { function: name, file, line, ms } of recent.flatMap((window) => window.hot_lines ?? [])) {
      const own = functions.get(name) ?? functions.set(name, { name, cost: 0, lines: new Map() }).get(name);
      const cost = ms / secondsIn(recent);
      own.cost += cost;
      if (file) own.lines.set(`${file}:${line}`, (own.lines.get(`${file}:${line}`) ?? 0) + cost);
    }
    byId('lua-section').hidden = !recent.at(-1)?.sources.some(({ name }) => name === 'Lua');
    fillTable(byId('functions'), [...functions.values()].sort(byCost).slice(0, 50).flatMap(({ name, cost, lines }) => [
      { cells: [name, cost.toFixed(1)] },
      ...[...lines].sort((one, other) => other[1] - one[1]).slice(0, 3)
        .map(([place, own]) => ({ cells: [place, own.toFixed(1)], className: 'line' })),
    ]));
  }

  function showTelemetry() {
    const latest = windows.at(-1) ?? { sources: [] };
    const filter = byId('filter').value.toLowerCase();
    fillTable(byId('metrics'), latest.sources.flatMap(({ name, metrics }) => [
      { cells: [name], className: 'source' },
      ...Object.entries(metrics)
        .filter(([key]) => key.toLowerCase().includes(filter))
        .filter(([key]) => windows.some((window) => metricIn(window, name, key)?.count > 0))
        .map(([key, summary]) => metricRow(name, key, summary))
        .sort(byCost),
    ]));
    showFunctions();
    byId('truncated').hidden = !latest.truncated;
    setText(byId('chosen-title'), `${chosen.source} / ${chosen.key}`);
    charts.forEach((update) => update());
  }

  function showTree(parent, nodes, open, path = parent.id) {
    const make = () => {
      const summary = element('summary');
      summary.append(element('span'), element('span', '', 'detail'));
      const branch = Object.assign(element('details'), { open });
      branch.append(summary, element('div'));
      return branch;
    };
    reconcile(parent, nodes, make, (branch, { name, detail, children }) => {
      const [summary, inner] = branch.children;
      // Another has moved into its place.
      if (summary.children[0].textContent !== name) branch.open = open || opened.has(path + name);
      branch.ontoggle = () => opened[branch.open ? 'add' : 'delete'](path + name);
      branch.className = children.length === 0 ? 'leaf' : '';
      setText(summary.children[0], name);
      setText(summary.children[1], detail);
      showTree(inner, children, false, `${path}${name}/`);
    });
  }

  async function showObjects() {
    showTree(byId('objects'), await read('objects', { find: byId('find').value }), true);
  }

  function showResources(resources) {
    const total = resources.reduce((sum, resource) => sum + resource.bytes, 0);
    setText(byId('memory'), `${resources.length} loaded, ${bytes(total)}`);
    fillTable(byId('resources'), resources.sort((a, b) => b.bytes - a.bytes).slice(0, listedResources).map((resource) => ({
      cells: [resource.file.split('/').slice(-2).join('/'), resource.kind + (resource.in_use ? '' : ', unused'), bytes(resource.bytes)],
      className: resource.in_use ? '' : 'unused',
    })));
  }

  function addLines(lines) {
    const log = byId('log');
    const following = log.scrollTop + log.clientHeight >= log.scrollHeight - 4;
    for (const { number: line, level, text } of lines) {
      if (line > lastLine + 1) log.append(element('div', `${line - lastLine - 1} lines are missing here`, 'debug'));
      log.append(element('div', level === 'print' ? text : `${level}: ${text}`, level));
      if (level === 'fatal') failure = text.split('\n')[0];
      lastLine = line;
    }
    while (log.children.length > keptLines) log.firstElementChild.remove();
    if (following) log.scrollTop = log.scrollHeight;
  }

  function showState(problem) {
    const { title = 'Tethys', paused, controllable, step, time, run, timeline } = state;
    document.title = title;
    setText(byId('title'), title);
    setText(byId('status'), problem ?? `${paused || timeline?.held ? 'Paused' : 'Running'} at step ${step}, ${time.toFixed(2)} s, run ${run}`);
    setText(byId('pause'), paused ? 'Resume' : 'Pause');
    for (const id of ['pause', 'step', 'reboot']) byId(id).disabled = Boolean(problem) || !controllable;
    byId('timeline').hidden = !timeline || Boolean(problem);
    if (timeline) {
      byId('pause').disabled ||= timeline.held;
      byId('step').disabled ||= timeline.held;
      byId('play-on').disabled = !timeline.held;
      if (!byId('playhead').matches(':active')) Object.assign(byId('playhead'), { min: timeline.first, max: timeline.last, value: step });
    }
  }

  async function capture() {
    const image = byId('screenshot');
    const picture = await (await request('screenshot')).blob();
    URL.revokeObjectURL(image.src);
    Object.assign(image, { src: URL.createObjectURL(picture), hidden: false });
  }

  // Polling

  async function refresh(turn) {
    addLines(await read('log', { after: lastLine }));
    if (document.hidden) return;
    const previous = state;
    state = await read('state');
    showState();
    if (state.run !== previous.run) windows = [];
    windows = [...windows, ...await read('telemetry', { after: windows.at(-1)?.ended_seconds ?? 0 })].slice(-keptWindows);
    showTelemetry();

    const stopped = (one) => one.paused || one.timeline?.held;
    const stepped = stopped(state) && (state.step !== previous.step || !stopped(previous));
    const changed = stepped || state.run !== previous.run;
    if (changed || turn % 4 === 0) {
      showTree(byId('scene'), await read('scene'), true);
      await showObjects();
      showResources(await read('resources'));
    }
    if (changed || byId('screenshot').hidden) await capture();
  }

  function report(problem) {
    const ended = failure ? `The game has ended: ${failure}` : 'The game has ended';
    showState(failure || problem instanceof TypeError ? ended : `Waiting: ${problem.message}`);
  }

  async function poll(turn) {
    await refresh(turn).catch(report);
    setTimeout(poll, 250, turn + 1);
  }

  const send = (command) => request(command, { method: 'POST' }).catch(report);
  byId('pause').onclick = () => send(state.paused ? 'resume' : 'pause');
  byId('step').onclick = () => send('step');
  byId('reboot').onclick = () => send('reboot');
  // One request at a time, for the newest step that is wanted.
  let wanted = null;
  async function seek(step) {
    const busy = wanted !== null;
    wanted = step;
    for (let sent; !busy && sent !== wanted;) {
      sent = wanted;
      await request('seek', { method: 'POST', step: sent }).catch(report);
    }
    if (!busy) wanted = null;
  }

  byId('playhead').oninput = () => seek(byId('playhead').value);
  byId('back').onclick = () => seek(byId('playhead').value = Number(byId('playhead').value) - 1);
  byId('forward').onclick = () => seek(byId('playhead').value = Number(byId('playhead').value) + 1);
  byId('play-on').onclick = () => send('play_on');
  byId('capture').onclick = () => capture().catch(report);
  byId('find').oninput = () => showObjects().catch(report);
  byId('filter').oninput = showTelemetry;
  poll(0);
})();
