// What the file holds, read once. Text from it only ever goes into text nodes.

const byId = id => document.getElementById(id);

function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

function pageOf(section, index) {
  const place = section.querySelector('.about .place');
  return {
    section,
    index,
    id: section.id,
    word: section.dataset.word,
    name: section.querySelector('h1').textContent,
    heading: place ? place.textContent.replace(/:\d+$/, '') : 'Generated C',
    text: [...section.querySelectorAll('h1, pre, .warning')]
      .map(part => part.textContent)
      .join('\n')
      .toLowerCase(),
    linksIn: [],
    linksOut: [],
  };
}

const rules = [...document.querySelectorAll('section.rule')].map(pageOf);
const files = [...document.querySelectorAll('section.file')].map(pageOf);
const ruleById = new Map(rules.map(rule => [rule.id, rule]));

// Each leads from every rule of `from` to every rule of `to`.
const links = [...byId('links').children].map((item, index) => {
  const rulesAt = numbers =>
    numbers
      .split(' ')
      .filter(Boolean)
      .map(number => rules[number]);
  const {kind, verb, from, to} = item.dataset;
  const link = {index, kind, verb, subject: item.textContent, from: rulesAt(from), to: rulesAt(to)};
  link.from.forEach(rule => rule.linksOut.push(link));
  link.to.forEach(rule => rule.linksIn.push(link));
  return link;
});

const listingText = new Map(
  [...document.querySelectorAll('pre')].map(pre => [pre, pre.textContent]),
);

// A name in the C, to the listing that defines it.
const definitions = new Map();
for (const pre of document.querySelectorAll('pre.c')) {
  if (pre.id) definitions.set(pre.id.slice('c-'.length), pre);
  if (/^(typedef )?enum .*\{$/m.test(listingText.get(pre)))
    for (const [, constant] of listingText.get(pre).matchAll(/^ {4}(\w+)/gm))
      definitions.set(constant, pre);
}

const linkTo = page => element('a', {href: '#' + page.id}, page.name);
const counted = (count, noun) => `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;
