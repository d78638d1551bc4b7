// The index, the search, and going from page to page.

const MOST_MARKS = 2000;
const search = byId('search'),
  main = document.querySelector('main');
const tableRows = [...byId('rules').tBodies[0].rows];
let chosen = rules; // those that the index, the table and the graph show

for (const page of [...rules, ...files]) {
  page.entry = Object.assign(linkTo(page), {title: page.name});
  page.entry.classList.toggle('warned', page.section.querySelector('.warning') !== null);
  if (page.word && page.word !== 'rule') page.entry.prepend(element('i', {}, page.word + ' '));
}

const searchWords = () => search.value.toLowerCase().split(/\s+/).filter(Boolean);

function fillIndex(pages, headingOf) {
  const index = byId('index');
  index.replaceChildren();
  pages.forEach((page, at) => {
    const heading = headingOf(page);
    if (at === 0 || heading !== headingOf(pages[at - 1]))
      index.append(element('h2', {title: heading}, heading.replace(/.*\//, '')));
    index.append(page.entry);
  });
}

function narrowTo(pages, headingOf = page => page.heading) {
  const kept = new Set(pages);
  chosen = rules.filter(rule => kept.has(rule));
  fillIndex(pages, headingOf);
  tableRows.forEach((row, index) => (row.hidden = !kept.has(rules[index])));
  const showAll = element('button', {onclick: () => runSearch((search.value = ''))}, 'Show all');
  byId('found').replaceChildren(
    ...(chosen.length < rules.length ? [`${chosen.length} of ${rules.length} `, showAll] : []),
  );
  if (byId('graph').classList.contains('current') && location.hash === '#graph') drawGraph(chosen);
  markFound();
}

function chooseRules(some) {
  const kept = new Set(some);
  search.value = '';
  location.hash = 'graph';
  narrowTo(rules.filter(rule => kept.has(rule)));
}

// A page must have every word. Those that have them all in their name come first.
function runSearch() {
  const words = searchWords(),
    hasAll = text => words.every(word => text.includes(word));
  const found = [...rules, ...files].filter(page => hasAll(page.text));
  const isNamed = page => hasAll(page.name.toLowerCase());
  if (words.length === 0) narrowTo(found);
  else
    narrowTo([...found.filter(isNamed), ...found.filter(page => !isNamed(page))], page =>
      isNamed(page) ? 'In the name' : 'In the source, plan or C',
    );
}

// Marks the words of the search on the current page, and gives the first mark.
function markFound() {
  const words = searchWords(),
    ranges = [],
    page = main.querySelector(':scope > .current');
  const texts = document.createTreeWalker(page ?? search, NodeFilter.SHOW_TEXT);
  while (words.length > 0 && ranges.length < MOST_MARKS && texts.nextNode()) {
    const node = texts.currentNode,
      text = node.data.toLowerCase();
    for (const word of text.length === node.length ? words : [])
      for (let at = -1; ranges.length < MOST_MARKS && (at = text.indexOf(word, at + 1)) >= 0;)
        ranges.push(
          new StaticRange({
            startContainer: node,
            startOffset: at,
            endContainer: node,
            endOffset: at + word.length,
          }),
        );
  }
  CSS.highlights?.set('found', new Highlight(...ranges));
  return ranges[0]?.startContainer.parentElement;
}

function showDefinition(listing, name) {
  colour(listing);
  listing.classList.add('target');
  const line =
    listing.id === 'c-' + name
      ? null
      : [...listing.children].find(each => each.textContent.match(/\w+/)?.[0] === name);
  (line ?? listing).scrollIntoView({block: line ? 'center' : 'start'});
}

// The address is #ID of a page, #c-NAME of a definition, or #graph/ID.
function showPage() {
  const [id, centre] = location.hash.slice(1).split('/');
  const name = id.slice('c-'.length),
    listing = id.startsWith('c-') && definitions.get(name);
  const page = (listing || byId(id))?.closest('main > section') ?? byId('overview');
  const entry =
    [...rules, ...files].find(each => each.section === page)?.entry ??
    document.querySelector(`#tabs [href="#${page.id}"]`);
  document
    .querySelectorAll('.current, .target')
    .forEach(old => old.classList.remove('current', 'target'));
  [page, entry].forEach(each => each.classList.add('current'));
  if (page.id === 'graph') drawGraph(chosen, ruleById.get(centre));
  else if (ruleById.has(page.id)) completeRulePage(ruleById.get(page.id));
  else page.querySelectorAll('pre:not(.coloured)').forEach(pre => colourWhenSeen.observe(pre));
  entry.scrollIntoView({block: 'nearest'});
  main.scrollTo(0, 0);
  const firstMark = markFound();
  if (listing) showDefinition(listing, name);
  else if (page.classList.contains('file')) firstMark?.scrollIntoView();
}

function sortTable(header) {
  const isNumber = header.classList.contains('n');
  const descends = header.ariaSort ? header.ariaSort === 'ascending' : isNumber;
  const textOf = row => row.cells[header.cellIndex].textContent;
  const byText = new Intl.Collator('en', {numeric: true}).compare;
  const compare = isNumber ? (a, b) => (Number(a) || 0) - (Number(b) || 0) : byText;
  [...header.parentNode.cells].forEach(cell => (cell.ariaSort = null));
  header.ariaSort = descends ? 'descending' : 'ascending';
  for (const row of [...tableRows].sort(
    (a, b) => compare(textOf(a), textOf(b)) * (descends ? -1 : 1),
  ))
    row.parentNode.append(row);
}

for (const header of byId('rules').tHead.rows[0].cells)
  header.addEventListener('click', () => sortTable(header));
search.addEventListener('input', runSearch);
search.addEventListener('keydown', event => {
  if (event.key === 'Enter') byId('index').querySelector('a')?.click();
});
addEventListener('keydown', event => {
  if (event.key === '/' && event.target !== search) {
    event.preventDefault();
    search.select();
    search.focus();
  }
});
addEventListener('hashchange', showPage);
runSearch();
showPage();
