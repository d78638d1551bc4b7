// Completes a rule's page when it is first shown: its neighbours, and its part of the shared code.

const MOST_NAMES = 6;
const MOST_CONTINUED_LINES = 8;

function namesOf(neighbours) {
  const names = element('dd', {}, ...neighbours.slice(0, MOST_NAMES).map(linkTo));
  if (neighbours.length > MOST_NAMES) {
    const rest = element(
      'details',
      {},
      element('summary', {}, `${neighbours.length - MOST_NAMES} more`),
    );
    rest.addEventListener(
      'toggle',
      () => rest.append(...neighbours.slice(MOST_NAMES).map(linkTo)),
      {once: true},
    );
    names.append(rest);
  }
  return names;
}

function neighbourList(title, ownLinks, end) {
  const phrases = {host: 'from the host:', answers: 'as a query', leads: 'in the quest'};
  const list = element('dl');
  for (const link of ownLinks)
    list.append(
      element('dt', {}, `${phrases[link.kind] ?? link.verb} ${link.subject}`),
      namesOf(link[end]),
    );
  return ownLinks.length > 0 ? [element('h2', {}, title), list] : [];
}

function addNeighbours(rule) {
  const blocks = link => link.kind === 'blocks',
    feeds = link => !blocks(link);
  rule.section
    .querySelector('.plan, .rules-side > p')
    .after(
      ...neighbourList('Fed by', rule.linksIn.filter(feeds), 'from'),
      ...neighbourList('Blocked by', rule.linksIn.filter(blocks), 'from'),
      ...neighbourList('Feeds', rule.linksOut.filter(feeds), 'to'),
      ...neighbourList('Blocks', rule.linksOut.filter(blocks), 'to'),
    );
}

// The label of a case stands under its `switch`, but belongs inside it.
const depthOf = line => line.search(/\S|$/) + (/^\s*(case .*|default):/.test(line) ? 1 : 0);

// The line at `index` and those that enclose it, each with the lines that it goes on in.
function addWithContext(kept, lines, index) {
  for (let at = index, depth = Infinity; at >= 0 && depth > 0; at--) {
    if (depthOf(lines[at]) >= depth || /^(\{|#.*)?$/.test(lines[at])) continue;
    depth = depthOf(lines[at]);
    for (
      let next = at, open = 0;
      next === at || (open > 0 && next < at + MOST_CONTINUED_LINES);
      next++
    ) {
      const code = (lines[next] ?? '').replace(/"(\\.|[^"\\])*"/g, '');
      open += code.split('(').length - code.split(')').length;
      kept.add(Math.min(next, lines.length - 1));
    }
  }
}

// The lines of the shared code that mention these names, and then those that lead to such a part of
// a sorter. The tables that only list the sets are left out.
function findMentions(names, kept) {
  const mention = new RegExp(`\\b(${names.join('|')})\\b`),
    parts = [];
  for (const pre of document.querySelectorAll('.file pre[id]')) {
    const text = listingText.get(pre),
      name = pre.id.slice('c-'.length);
    if (
      names.includes(name) ||
      !mention.test(text) ||
      /^(static )?const drl_\w*(plan|sorter|time|window)/m.test(text)
    )
      continue;
    if (!kept.has(pre)) {
      kept.set(pre, new Set());
      parts.push(name);
    }
    const lines = text.split('\n');
    lines.forEach(
      (line, index) => mention.test(line) && addWithContext(kept.get(pre), lines, index),
    );
  }
  if (parts.length > 0) findMentions(parts, kept);
}

// A pattern's own constraints are tested where facts are sorted into sets, for all rules at once.
function addSortingCode(rule) {
  const names = rule.section.dataset.sets.split(' ').filter(Boolean),
    kept = new Map();
  if (names.length > 0) findMentions(names, kept);
  const excerpts = [...kept]
    .sort(([a], [b]) => a.dataset.line - b.dataset.line)
    .map(([pre, indexes]) => {
      const lines = listingText.get(pre).split('\n'),
        order = [...indexes].sort((a, b) => a - b);
      const excerpt = element('pre', {className: 'c'});
      fillListing(
        excerpt,
        order.map(index => lines[index]).join('\n'),
        index => Number(pre.dataset.line) + order[index],
      );
      return excerpt;
    });
  if (excerpts.length > 0)
    rule.section
      .querySelector('.c-side')
      .prepend(
        element('h2', {}, 'Its lines in the code that sorts facts'),
        element('div', {className: 'listing'}, ...excerpts),
      );
}

function completeRulePage(rule) {
  if (rule.isComplete) return;
  rule.isComplete = true;
  rule.section.querySelectorAll('pre').forEach(colour);
  for (const warning of rule.section.querySelectorAll('.warning'))
    rule.section
      .querySelector(`.drl [data-number="${warning.dataset.line}"]`)
      ?.classList.add('warned');
  addNeighbours(rule);
  addSortingCode(rule);
}
