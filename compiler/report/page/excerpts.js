// Finds a rule's part of the code that rules share. An excerpt is a listing with some of its lines.

const MOST_CONTINUED_LINES = 8;
const linesOf = pre => (pre.lines ??= listingText.get(pre).trimEnd().split('\n'));
const isFunction = pre => linesOf(pre).includes('{');
const range = (start, end) => Array.from({length: end - start}, (_, index) => start + index);

// The rows of a table, each as the indexes of its lines. A comment goes with the row below it.
function rowsOf(pre) {
  if (pre.rows) return pre.rows;
  const rows = (pre.rows = []);
  let row = [];
  linesOf(pre).forEach((line, index) => {
    if (line.startsWith('    ')) row.push(index);
    if (/^ {4}[^ /].*,( \/\*.*)?$/.test(line)) {
      rows.push(row);
      row = [];
    }
  });
  return rows;
}

const textAt = (pre, indexes) => indexes.map(index => linesOf(pre)[index]).join('\n');
const headOf = pre => linesOf(pre).findIndex(line => /^\w/.test(line)); // after its comment
const withHead = (pre, rows) => [headOf(pre), ...rows.flat()];

// The label of a case stands under its `switch`, but belongs inside it.
const depthOf = line => line.search(/\S|$/) + (/^\s*(case .*|default):/.test(line) ? 1 : 0);

// A statement's line and those that enclose it, each with the lines that it goes on in.
function withContext(lines, index) {
  const kept = [];
  for (let at = index, depth = Infinity; at >= 0 && depth > 0; at--) {
    if (depthOf(lines[at]) >= depth || /^(\{|#.*)?$/.test(lines[at])) continue;
    depth = depthOf(lines[at]);
    let open = 0;
    for (const next of range(at, Math.min(at + MOST_CONTINUED_LINES, lines.length))) {
      const code = lines[next].replace(/"(\\.|[^"\\])*"/g, '');
      kept.push(next);
      if ((open += code.split('(').length - code.split(')').length) <= 0) break;
    }
  }
  return kept;
}

function linesThatMention(pre, mention) {
  if (!isFunction(pre))
    return withHead(
      pre,
      rowsOf(pre).filter(row => mention.test(textAt(pre, row))),
    );
  const isMention = line => mention.test(line) && !/^\s*(\/\*|\* )/.test(line);
  return linesOf(pre).flatMap((line, index, all) =>
    isMention(line) ? withContext(all, index) : [],
  );
}

// A pattern's own constraints are tested where facts are sorted into sets. This goes from the sets'
// names up to the sorters, and leaves out the runtime's tables, which only list them.
function sortingExcerpts(names, excerpts = new Map()) {
  const mention = new RegExp(`\\b(${names.join('|')})\\b`);
  const found = [];
  for (const pre of names.length > 0 ? document.querySelectorAll('.file pre[id]') : []) {
    const text = listingText.get(pre);
    const name = pre.id.slice('c-'.length);
    if (names.includes(name) || !mention.test(text)) continue;
    if (/^(static )?const drl_/m.test(text)) continue;
    if (!excerpts.has(pre)) found.push(name);
    excerpts.set(pre, [...(excerpts.get(pre) ?? []), ...linesThatMention(pre, mention)]);
  }
  return found.length > 0 ? sortingExcerpts(found, excerpts) : excerpts;
}

const stageTable = [...listingText].find(([, text]) =>
  /^\w.* drl_stage_plan \w+\[.*=/m.test(text),
)?.[0];

// The rule's rows of the table of stages, and what those lead to on the pages of other rules. Of a
// table with a row for each rule, only its own row is kept.
function sharedExcerpts(rule) {
  const stages = rule.section.dataset.stages.split(' ').filter(Boolean);
  if (stages.length === 0) return new Map();
  const rows = rowsOf(stageTable);
  const excerpts = new Map([
    [
      stageTable,
      withHead(
        stageTable,
        stages.map(index => rows[index]),
      ),
    ],
  ]);
  const place = ` ${rule.section.querySelector('.place').textContent.replace(/.*\//, '')} `;
  // A large rule set keeps its stages' lists together, and each stage has a slice: {&all[12], 2}.
  const slices = textAt(stageTable, excerpts.get(stageTable)).matchAll(
    /\{&(\w+)\[(\d+)\], (\d+)\}/g,
  );
  for (const [, name, start, count] of slices) {
    const pre = definitions.get(name);
    const slice = rowsOf(pre).slice(Number(start), Number(start) + Number(count));
    excerpts.set(pre, [...(excerpts.get(pre) ?? []), ...withHead(pre, slice)]);
  }
  const reached = new Set(excerpts.keys());
  for (const user of reached) {
    const text = excerpts.has(user) ? textAt(user, excerpts.get(user)) : listingText.get(user);
    for (const name of text.replace(/\/\*[^]*?\*\//g, '').match(/\w+/g)) {
      const pre = definitions.get(name);
      if (!pre?.id || reached.has(pre)) continue;
      const page = pre.closest('section');
      const own = isFunction(pre)
        ? []
        : rowsOf(pre).filter(row => textAt(pre, row).includes(place));
      if (own.length > 0) excerpts.set(pre, withHead(pre, own));
      else if (page.matches('.file')) continue;
      else if (page !== rule.section) excerpts.set(pre, range(headOf(pre), linesOf(pre).length));
      reached.add(pre);
    }
  }
  return excerpts;
}

// A heading and the listings, file by file; nothing if there are none.
function showExcerpts(title, excerpts) {
  const parts = [];
  for (const {name} of files) {
    const inFile = [...excerpts.keys()].filter(pre => pre.parentNode.dataset.file === name);
    if (inFile.length === 0) continue;
    const listings = inFile
      .sort((a, b) => a.dataset.line - b.dataset.line)
      .map(pre => {
        const order = [...new Set(excerpts.get(pre))].sort((a, b) => a - b);
        const listing = element('pre', {className: 'c'});
        fillListing(listing, textAt(pre, order), index => Number(pre.dataset.line) + order[index]);
        return listing;
      });
    parts.push(
      element('h2', {}, `${title} in ${name}`),
      element('div', {className: 'listing'}, ...listings),
    );
  }
  return parts;
}
