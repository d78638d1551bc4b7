// Colours, numbers and links the listings, each when it first comes into view.

const wordSet = words => new Set(words.split(' '));
const sharedKeywords =
  'if else for while do switch case default break continue return void ' +
  'char short int long float double true false ';
const keywords = {
  c: wordSet(
    sharedKeywords + 'static const struct enum typedef extern inline goto sizeof bool NULL',
  ),
  drl: wordSet(
    sharedKeywords +
      'rule query input terminal stage final prepare until when then ' +
      'end extends salience not exists forall from collect accumulate eval and or over new null ' +
      'this boolean modify update insert insertLogical delete retract memberOf contains matches',
  ),
};
const codeToken =
  /(\/\*[^]*?\*\/|\/\/.*)|("(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*')|(\d[\w.]*)|([A-Za-z_$][\w$]*)/g;
const planToken = /(by a scan)|((?:hash|ordered) index)|(\$\w+)/g;

// The text as [text, class] pairs; the class 'link' is for a name that is defined elsewhere.
function* tokensOf(text, language, listing) {
  let done = 0;
  for (const match of text.matchAll(language === 'plan' ? planToken : codeToken)) {
    const [token, first, second, third] = match;
    let kind;
    if (language === 'plan') kind = first ? 'scan' : second ? 'string' : 'binding';
    else if (first || second || third) kind = first ? 'comment' : second ? 'string' : 'number';
    else if (keywords[language].has(token) || token[0] === '$')
      kind = token[0] === '$' ? 'binding' : 'keyword';
    else if (
      language === 'c' &&
      (definitions.get(token) ?? listing) !== listing &&
      !/[.>]/.test(text[match.index - 1])
    )
      kind = 'link';
    else continue;
    yield [text.slice(done, match.index)];
    yield [token, kind];
    done = match.index + token.length;
  }
  yield [text.slice(done)];
}

// Fills `pre` with an element for each line. `numbers` gives a line's number from its index.
function fillListing(pre, text, numbers) {
  const language = pre.classList[0];
  text = text.replace(/\n$/, '');
  if (language === 'plan')
    text = (text.startsWith(' ') ? text.replace(/^ {2}/gm, '') : text).trimEnd();
  const lines = text.split('\n').map((source, index) => {
    const line = element('div');
    line.style.setProperty('--hang', Math.min(source.search(/\S|$/), 24) + 4 + 'ch');
    line.dataset.number = numbers(index) || '';
    return line;
  });
  let at = 0;
  for (const [token, kind] of tokensOf(text, language, pre))
    token.split('\n').forEach((part, index) => {
      at += index > 0;
      if (kind === 'link') lines[at].append(element('a', {href: '#c-' + part}, part));
      else if (part) lines[at].append(kind ? element('span', {className: kind}, part) : part);
    });
  pre.replaceChildren();
  lines.forEach(line => pre.append(line));
  pre.classList.add('coloured');
}

function colour(pre) {
  if (!pre.classList.contains('coloured'))
    fillListing(pre, listingText.get(pre), index => Number(pre.dataset.line) + index);
}

const colourWhenSeen = new IntersectionObserver(
  entries => {
    const seen = entries.filter(entry => entry.isIntersecting).map(entry => entry.target);
    for (const pre of seen) {
      colour(pre);
      colourWhenSeen.unobserve(pre);
    }
    if (seen.length > 0) markFound();
  },
  {root: document.querySelector('main'), rootMargin: '600px'},
);
