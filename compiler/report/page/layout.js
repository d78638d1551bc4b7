// Lays a directed graph out in columns, from left to right, after Sugiyama. A node has a `width`
// and a `height`, and gets its centre as `x` and `y`. An edge has `from`, `to` and `weight`, and
// gets a `route`: the nodes and bends that it passes, leftmost first.

const COLUMN_GAP = 26,
  ROW_GAP = 9,
  PART_GAP = 28;
const MOST_BENDS = 20000; // beyond that, edges cut across the columns

// The graph's connected parts.
function partsOf(nodes, edges) {
  for (const node of nodes)
    Object.assign(node, {
      edgesIn: [],
      edgesOut: [],
      part: null,
      left: [],
      right: [],
      bendsIn: [],
      bendsOut: [],
      y: 0,
    });
  for (const edge of edges) {
    edge.from.edgesOut.push(edge);
    edge.to.edgesIn.push(edge);
  }
  const parts = [];
  for (const first of nodes) {
    if (first.part) continue;
    const part = (first.part = new Set([first]));
    for (const node of part)
      for (const next of [
        ...node.edgesIn.map(edge => edge.from),
        ...node.edgesOut.map(edge => edge.to),
      ])
        (next.part = part).add(next);
    parts.push([...part]);
  }
  return parts;
}

// An order in which few edges lead back, by the greedy method of Eades, Lin and Smyth.
function forwardOrder(nodes) {
  const weight = edges => edges.reduce((sum, edge) => sum + edge.weight, 0);
  const rest = new Set(nodes),
    first = [],
    last = [];
  for (const node of nodes)
    Object.assign(node, {inward: weight(node.edgesIn), outward: weight(node.edgesOut)});
  const take = (node, list) => {
    rest.delete(node);
    list.push(node);
    node.edgesOut.forEach(edge => (edge.to.inward -= edge.weight));
    node.edgesIn.forEach(edge => (edge.from.outward -= edge.weight));
  };
  while (rest.size > 0) {
    const before = rest.size;
    let best = null;
    for (const node of rest) {
      if (node.inward === 0 || node.outward === 0) take(node, node.inward === 0 ? first : last);
      else if (!best || node.outward / node.inward > best.outward / best.inward) best = node;
    }
    if (rest.size === before) take(best, first);
  }
  return first.concat(last.reverse());
}

function assignColumns(nodes) {
  const order = forwardOrder(nodes);
  order.forEach((node, rank) => Object.assign(node, {rank, column: 0}));
  const neighbours = node => [
    ...node.edgesIn.map(edge => edge.from),
    ...node.edgesOut.map(edge => edge.to),
  ];
  for (const node of order)
    for (const next of neighbours(node).filter(other => other.rank > node.rank))
      next.column = Math.max(next.column, node.column + 1);
  // What has more edges to its right than to its left moves up to them.
  for (const node of order.reverse()) {
    const all = neighbours(node),
      later = all.filter(other => other.rank > node.rank);
    if (later.length > all.length / 2)
      node.column = later.reduce((least, other) => Math.min(least, other.column), Infinity) - 1;
  }
}

// Long edges of one node share their bends, so that they run as one line until they part.
function routeEdges(nodes, columns) {
  const edges = nodes.flatMap(node => node.edgesOut);
  const hasBends =
    edges.reduce((sum, edge) => sum + Math.abs(edge.to.column - edge.from.column), 0) < MOST_BENDS;
  for (const edge of edges) {
    edge.isBack = edge.to.column < edge.from.column;
    const [left, right] = edge.isBack ? [edge.to, edge.from] : [edge.from, edge.to];
    const owner = edge.from.edgesOut.length >= edge.to.edgesIn.length ? edge.from : edge.to;
    const bends = owner === edge.from ? owner.bendsOut : owner.bendsIn;
    edge.route = [left];
    for (let column = left.column + 1; hasBends && column < right.column; column++) {
      if (!bends[column])
        columns[column].push((bends[column] = {width: 0, height: 0, column, left: [], right: []}));
      edge.route.push(bends[column]);
    }
    edge.route.push(right);
    edge.route.slice(1).forEach((next, index) => {
      edge.route[index].right.push(next);
      next.left.push(edge.route[index]);
    });
  }
}

// Puts each as near to its `wish` as their order allows: those that collide move as one block.
function stack(column) {
  const blocks = [];
  let offset = 0;
  column.forEach((node, index) => {
    node.offset = offset += index > 0 ? (column[index - 1].height + node.height) / 2 + ROW_GAP : 0;
    const block = {sum: node.wish - offset, count: 1};
    while (blocks.length > 0 && blocks.at(-1).sum / blocks.at(-1).count > block.sum / block.count) {
      const above = blocks.pop();
      block.sum += above.sum;
      block.count += above.count;
    }
    blocks.push(block);
  });
  let index = 0;
  for (const {sum, count} of blocks)
    for (const end = index + count; index < end; index++)
      column[index].y = sum / count + column[index].offset;
}

// Sweeps to and fro, moving each node towards its neighbours. The last sweeps keep the order.
function arrangeRows(columns) {
  for (let sweep = 0; sweep < 24; sweep++) {
    const sorts = sweep < 13,
      side = sweep % 2 ? 'right' : 'left';
    for (const column of sweep % 2 ? [...columns].reverse() : columns) {
      for (const node of column) {
        const others = sorts ? node[side] : node.left.concat(node.right);
        node.wish =
          others.length > 0
            ? others.reduce((sum, other) => sum + other.y, 0) / others.length
            : (node.y ?? 0);
      }
      if (sorts) column.sort((a, b) => a.wish - b.wish);
      stack(column);
    }
  }
}

// Gives the part's size, and all that has a position in it.
function layOutPart(nodes) {
  assignColumns(nodes);
  const used = [...new Set(nodes.map(node => node.column))].sort((a, b) => a - b);
  const places = new Map(used.map((column, index) => [column, index]));
  const columns = used.map(() => []);
  nodes.forEach(node => columns[(node.column = places.get(node.column))].push(node));
  routeEdges(nodes, columns);
  arrangeRows(columns);
  let width = 0,
    gap = 0,
    top = Infinity,
    bottom = -Infinity;
  for (const column of columns) {
    const room = column.reduce((most, node) => Math.max(most, node.width), 0);
    column.forEach(node => Object.assign(node, {x: width + room / 2, room}));
    gap = COLUMN_GAP + Math.min(column.length, 60);
    width += room + gap;
    top = Math.min(top, column[0].y - column[0].height / 2);
    bottom = Math.max(bottom, column.at(-1).y + column.at(-1).height / 2);
  }
  const placed = columns.flat();
  placed.forEach(node => (node.y -= top));
  return {placed, width: width - gap, height: bottom - top};
}

// The parts are set in rows, tallest first. Gives the size of it all.
function layOut(nodes, edges) {
  const parts = partsOf(nodes, edges)
    .map(layOutPart)
    .sort((a, b) => b.height - a.height);
  const area = parts.reduce(
    (sum, part) => sum + (part.width + PART_GAP) * (part.height + PART_GAP),
    0,
  );
  const rowWidth = parts.reduce((most, part) => Math.max(most, part.width), Math.sqrt(area * 1.6));
  let x = PART_GAP,
    y = PART_GAP,
    width = PART_GAP,
    height = PART_GAP;
  for (const part of parts) {
    if (x + part.width > rowWidth + PART_GAP) [x, y] = [PART_GAP, height];
    for (const node of part.placed) {
      node.x += x;
      node.y += y;
    }
    x += part.width + PART_GAP;
    width = Math.max(width, x);
    height = Math.max(height, y + part.height + PART_GAP);
  }
  return {width, height};
}
