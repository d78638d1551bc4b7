// Completes a rule's page when it is first shown: its neighbours, and its part of the shared code.

const MOST_NAMES = 6;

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

function completeRulePage(rule) {
  if (rule.isComplete) return;
  rule.isComplete = true;
  rule.section.querySelectorAll('pre').forEach(colour);
  for (const warning of rule.section.querySelectorAll('.warning'))
    rule.section
      .querySelector(`.drl [data-number="${warning.dataset.line}"]`)
      ?.classList.add('warned');
  addNeighbours(rule);
  const code = rule.section.querySelector('.c-side');
  const sets = rule.section.dataset.sets.split(' ').filter(Boolean);
  code.prepend(...showExcerpts('How its facts are sorted', sortingExcerpts(sets)));
  code.append(...showExcerpts('Its part of the shared code', sharedExcerpts(rule)));
}
