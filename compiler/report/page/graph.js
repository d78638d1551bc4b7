// Draws the graph: a box for each rule, and a pill for each change that leads from some to others.

const MOST_BOXES = 60; // beyond that, rules with like links share a box
const LABEL_WIDTH = 120,
  LINE_HEIGHT = 14,
  MOST_LABEL_LINES = 3;
const READABLE_SCALE = 0.7;

const canvas = byId('canvas'),
  drawing = byId('drawing'),
  picture = canvas.firstElementChild;
const ruler = Object.assign(element('canvas').getContext('2d'), {
  font: '12px system-ui, sans-serif',
});
let pictureSize = {width: 1, height: 1},
  scale = 1;
let runsDown = false; // the layout's columns are then drawn as rows
const point = (x, y) => (runsDown ? [y, x] : [x, y]);

function shape(tag, attributes, ...children) {
  const made = document.createElementNS(picture.namespaceURI, tag);
  Object.entries(attributes).forEach(([name, value]) => made.setAttribute(name, value));
  made.append(...children);
  return made;
}

function wrapLabel(text) {
  const lines = [];
  for (const word of text.match(/\S{1,24}\s*/gu) ?? ['']) {
    if (lines.length > 0 && ruler.measureText((lines.at(-1) + word).trim()).width <= LABEL_WIDTH)
      lines.push(lines.pop() + word);
    else if (lines.length < MOST_LABEL_LINES) lines.push(word);
    else return [...lines.slice(0, -1), lines.at(-1).trim() + '\u2026'];
  }
  return lines.map(line => line.trim());
}

function graphNode(label, aside, more) {
  const lines = wrapLabel(label);
  const width =
    Math.max(
      ...lines.map(line => ruler.measureText(line).width),
      (ruler.measureText(aside).width * 10) / 12,
    ) + 16;
  const height = (lines.length + (aside ? 1 : 0)) * LINE_HEIGHT + 8;
  return {lines, aside, box: {width, height}, targets: {}, ...more};
}

// Each rule alone, or else by the first of these likenesses that leaves few enough boxes.
function groupRules(shown, shownLinks, centre) {
  const numbers = list =>
    list
      .filter(link => shownLinks.has(link))
      .map(link => link.index)
      .join();
  const types = list =>
    [...new Set(list.filter(link => shownLinks.has(link)).map(link => link.subject.split('.')[0]))]
      .sort()
      .join();
  const likenesses = [
    ['', rule => rule.index],
    ['have the same links', rule => `${numbers(rule.linksIn)} ${numbers(rule.linksOut)}`],
    ['make the same changes', rule => numbers(rule.linksOut) || ` ${types(rule.linksIn)}`],
    ['change the same types', rule => types(rule.linksOut)],
  ];
  let grouping;
  for (const [phrase, keyOf] of likenesses) {
    const groups = new Map();
    for (const rule of shown) {
      const key = rule === centre ? rule : `${rule.word} ${keyOf(rule)}`;
      (groups.get(key) ?? groups.set(key, []).get(key)).push(rule);
    }
    if (!grouping || groups.size < grouping.groups.length * 0.8)
      grouping = {phrase, groups: [...groups.values()]};
    if (grouping.groups.length <= MOST_BOXES) break;
  }
  return grouping;
}

function buildGraph(groups, shownLinks, centre) {
  const nodeOf = new Map(),
    nodes = [],
    edges = [],
    pills = new Map();
  const isCrowded = shownLinks.size > 2 * MOST_BOXES;
  const nodesOf = some => [...new Set(some.map(rule => nodeOf.get(rule)))].filter(Boolean);
  // The layout tries hardest to let the edges of most weight lead forward.
  const addEdge = (from, to, kind, weight) => {
    if (!(from.targets[kind] ??= new Set()).has(to)) edges.push({from, to, kind, weight});
    from.targets[kind].add(to);
  };
  for (const members of groups) {
    const [first] = members,
      aside = members.length > 1 ? `and ${members.length - 1} more` : '';
    nodes.push(
      graphNode(first.name, aside, {
        members,
        kind: first.word + (first === centre ? ' centre' : ''),
      }),
    );
    members.forEach(rule => nodeOf.set(rule, nodes.at(-1)));
  }
  for (const link of shownLinks) {
    const from = nodesOf(!centre || link.to.includes(centre) ? link.from : [centre]);
    const to = nodesOf(!centre || link.from.includes(centre) ? link.to : [centre]);
    if (!link.subject) {
      for (const origin of from)
        for (const target of to.filter(node => node !== origin))
          addEdge(origin, target, link.kind, link.kind === 'leads' ? 1000 : 1);
      continue;
    }
    // Among many, all changes of one kind to one type share a pill.
    const subject = isCrowded ? link.subject.split('.')[0] : link.subject;
    const key = `${link.verb} ${subject} ${isCrowded ? '' : link.from.map(rule => rule.index)}`;
    if (!pills.has(key)) {
      pills.set(
        key,
        graphNode(subject, link.verb, {kind: link.verb ? 'feeds' : 'host', links: []}),
      );
      nodes.push(pills.get(key));
    }
    const pill = pills.get(key);
    pill.links.push(link);
    from.forEach(node => addEdge(node, pill, 'feeds', 4));
    to.forEach(node => addEdge(pill, node, link.kind, 1));
  }
  return {nodes, edges};
}

function drawEdge(edge) {
  // Edges that lead back run a little lower, so that two between the same ends stay apart.
  const drop = edge.isBack ? 6 : 0,
    [first, ...rest] = edge.route;
  let x = first.x + first.room / 2 + 6,
    y = first.y + drop;
  let path = `M${point(first.x + first.width / 2, y)}L${point(x, y)}`;
  for (const next of rest) {
    const entry = next.x - next.room / 2,
      middle = (x + entry) / 2,
      level = next.y + (next.width ? drop : 0);
    x = next.width ? next.x - next.width / 2 : next.x + next.room / 2;
    path += `C${point(middle, y)} ${point(middle, level)} ${point(entry - 6, level)}L${point(x, level)}`;
    y = level;
  }
  const head = edge.kind === 'blocks' ? 'url(#bar)' : 'url(#arrow)';
  return (edge.shape = shape('path', {
    d: path,
    class: edge.kind,
    [edge.isBack ? 'marker-start' : 'marker-end']: head,
  }));
}

// Lights up what is one step away, looking through pills.
function pointAt(node) {
  drawing.querySelectorAll('.near').forEach(part => part.classList.remove('near'));
  drawing.classList.toggle('pointing', Boolean(node));
  for (const [side, end] of node
    ? [
        ['edgesIn', 'from'],
        ['edgesOut', 'to'],
      ]
    : []) {
    const near = node[side].flatMap(edge =>
      edge[end].links ? [edge, ...edge[end][side]] : [edge],
    );
    [node, ...near, ...near.map(edge => edge[end])].forEach(part =>
      part.shape.classList.add('near'),
    );
  }
}

function openNode(node) {
  if (node.members?.length === 1) location.hash = node.members[0].id;
  else chooseRules(node.members ?? node.links.flatMap(link => [...link.from, ...link.to]));
}

function drawNode(node) {
  const {
    box: {width, height},
    members,
  } = node;
  const texts = node.lines.map(line => shape('text', {}, line));
  if (node.aside) texts[members ? 'push' : 'unshift'](shape('text', {class: 'aside'}, node.aside));
  texts.forEach((text, index) =>
    text.setAttribute('y', (index - (texts.length - 1) / 2) * LINE_HEIGHT),
  );
  const title = members
    ? members
        .slice(0, 20)
        .map(rule => rule.name)
        .join('\n')
    : node.links[0].subject;
  node.shape = shape(
    'g',
    {class: node.kind, transform: `translate(${point(node.x, node.y)})`},
    shape('title', {}, title),
    shape('rect', {x: -width / 2, y: -height / 2, width, height, rx: members ? 3 : 14}),
    ...texts,
  );
  node.shape.addEventListener('pointerenter', () => pointAt(node));
  node.shape.addEventListener('pointerleave', () => pointAt(null));
  node.shape.addEventListener('click', () => openNode(node));
  return node.shape;
}

// The point under (x, y) of the canvas stays where it is.
function zoomTo(wanted, x = canvas.clientWidth / 2, y = canvas.clientHeight / 2) {
  const factor = Math.min(Math.max(wanted, 0.01), 3) / scale;
  const [left, top] = [(canvas.scrollLeft + x) * factor - x, (canvas.scrollTop + y) * factor - y];
  scale *= factor;
  picture.setAttribute('width', pictureSize.width * scale);
  picture.setAttribute('height', pictureSize.height * scale);
  canvas.scrollTo(left, top);
}

const fittingScale = () =>
  Math.min(
    1.2,
    (canvas.offsetWidth - 4) / pictureSize.width,
    (canvas.offsetHeight - 4) / pictureSize.height,
  );

function layOutPicture(nodes, edges, down) {
  runsDown = down;
  for (const node of nodes) [node.width, node.height] = point(node.box.width, node.box.height);
  const size = layOut(nodes, edges),
    [width, height] = point(size.width, size.height);
  pictureSize = {width, height};
  return fittingScale();
}

// One rule with its neighbours if there is a `centre`, and otherwise the chosen rules.
function drawGraph(chosen, centre) {
  const shownLinks = new Set(
    (centre ? [centre] : chosen).flatMap(rule => [...rule.linksIn, ...rule.linksOut]),
  );
  const shown = centre
    ? new Set([
        centre,
        ...centre.linksIn.flatMap(link => link.from),
        ...centre.linksOut.flatMap(link => link.to),
      ])
    : chosen;
  const {phrase, groups} = groupRules(shown, shownLinks, centre);
  const {nodes, edges} = buildGraph(groups, shownLinks, centre);
  if (layOutPicture(nodes, edges, true) > layOutPicture(nodes, edges, false))
    layOutPicture(nodes, edges, true);
  picture.setAttribute('viewBox', `0 0 ${pictureSize.width} ${pictureSize.height}`);
  drawing.replaceChildren();
  pointAt(null);
  edges.forEach(edge => drawing.append(drawEdge(edge)));
  nodes.forEach(node => drawing.append(drawNode(node)));

  const scope = centre
    ? ['Around ', linkTo(centre), '. ', element('a', {href: '#graph'}, 'Show all'), '. ']
    : [
        chosen.length < rules.length
          ? `${chosen.length} of ${counted(rules.length, 'rule')}. `
          : '',
      ];
  byId('graph-note').replaceChildren(
    ...scope,
    phrase
      ? `Rules that ${phrase} share a box; click it to list them.`
      : 'Point at a rule to follow its links; search to narrow the graph.',
  );
  zoomTo(Math.max(fittingScale(), READABLE_SCALE));
  const start = centre
    ? nodes.find(node => node.members?.[0] === centre)
    : nodes.reduce((a, b) => (b.x < a.x ? b : a), nodes[0]);
  const [x, y] = point(start?.x ?? 0, start?.y ?? 0);
  canvas.scrollTo(x * scale - canvas.clientWidth / 2, y * scale - canvas.clientHeight / 2);
}

byId('zoom-in').addEventListener('click', () => zoomTo(scale * 1.4));
byId('zoom-out').addEventListener('click', () => zoomTo(scale / 1.4));
byId('zoom-fit').addEventListener('click', () => zoomTo(fittingScale()));
canvas.addEventListener('pointermove', event => {
  if (event.buttons === 1 && event.pointerType === 'mouse' && event.target !== canvas)
    canvas.scrollBy(-event.movementX, -event.movementY);
});
canvas.addEventListener(
  'wheel',
  event => {
    if (!event.ctrlKey) return;
    event.preventDefault();
    const corner = canvas.getBoundingClientRect();
    zoomTo(
      scale * Math.exp(-event.deltaY / 300),
      event.clientX - corner.left,
      event.clientY - corner.top,
    );
  },
  {passive: false},
);
