// Uses a report as a reader would. It reads only the page, except that it calls showPage() instead
// of waiting for the event that follows a click.

const shownOf = selector =>
  [...document.querySelectorAll(selector)].filter(each => each.checkVisibility());
const textsOf = selector => shownOf(selector).map(each => each.textContent);

function expectEqual(actual, expected) {
  if (JSON.stringify(actual) !== JSON.stringify(expected))
    throw new Error(`${JSON.stringify(actual)} is not ${JSON.stringify(expected)}`);
}

function clickOn(selector, text) {
  const target = shownOf(selector).find(each => each.textContent === text);
  target.dispatchEvent(new MouseEvent('click', {bubbles: true}));
  showPage();
}

function searchFor(text) {
  const field = document.querySelector('input');
  field.value = text;
  field.dispatchEvent(new Event('input'));
}

function expectBoxesApart() {
  const boxes = shownOf('#drawing rect').map(box => box.getBoundingClientRect());
  const overlap = (a, b) =>
    a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  expectEqual(
    boxes.some((a, index) => a.width === 0 || boxes.slice(0, index).some(b => overlap(a, b))),
    false,
  );
}

const scenarios = {
  house() {
    expectEqual(textsOf('h1'), ['house']);
    clickOn('th', 'Salience');
    expectEqual(textsOf('#rules a')[0], 'What a room or a chest holds is a fact');

    searchFor('BULB connected');
    expectEqual(textsOf('#index a'), ['A working bulb lights its room', 'house.h', 'house.c']);
    expectEqual(textsOf('#rules a'), ['A working bulb lights its room']);
    clickOn('#index a', 'A working bulb lights its room');
    expectEqual(textsOf('h1'), ['A working bulb lights its room']);
    expectEqual(textsOf('.c div').includes('    if (bulb->sound && bulb->connected)'), true);
    expectEqual(textsOf('dt'), ['insert Item', 'from the host: Room', 'insertLogical Light']);
    expectEqual(textsOf('dd a').slice(1), ['Light shows what is visible', 'light']);

    clickOn('.c a', 'Light_new');
    expectEqual(textsOf('h1'), ['house.c']);
    expectEqual(textsOf('.target')[0].includes('new Light(Room)'), true);
    const {top} = shownOf('.target')[0].getBoundingClientRect();
    expectEqual(top >= 0 && top < innerHeight, true);

    searchFor('');
    clickOn('#tabs a', 'Graph');
    expectEqual(shownOf('#drawing .rule, #drawing .query').length, 15);
    expectBoxesApart();
    clickOn('#drawing title ~ text', 'visibleItems');
    clickOn('.about a', 'in the graph');
    expectEqual(
      shownOf('#drawing .rule').map(box => box.firstChild.textContent),
      ['Light shows what is visible', 'What shines needs no light'],
    );
  },

  odd() {
    const name = '<\/script><img src=x>';
    clickOn('#index a', name);
    expectEqual(textsOf('h1'), [name]);
    expectEqual(textsOf('.drl .string'), [`"${name}"`, '"<img src=y>"', '"</pre><img>"']);
    searchFor('<img');
    clickOn('.about a', 'in the graph');
    expectEqual(shownOf('#drawing .rule')[0].firstChild.textContent, name);
    expectEqual(document.querySelector('img'), null);
  },

  large() {
    clickOn('#tabs a', 'Graph');
    expectEqual(textsOf('#drawing .rule .aside'), Array(10).fill('and 99 more'));
    expectBoxesApart();
    clickOn('#drawing text', 'r3');
    expectEqual(textsOf('#index a').slice(0, 3), ['r3', 'r13', 'r23']);
    expectEqual(shownOf('#index a').length, 100);
    searchFor('r777');
    clickOn('#index a', 'r777');
    expectEqual(textsOf('dt'), ['insert T7', 'insert T8']);
    expectEqual(textsOf('.c-side .listing')[0].includes('777'), true);
    // Its consequence is shared, so the page must have that and its own row of constants.
    const code = textsOf('.c-side')[0];
    expectEqual(
      ['T8_new(', '{5777', '{T7_FOR_R777, NULL}', '{5767', 'R767'].map(part => code.includes(part)),
      [true, true, true, false, false],
    );
  },
};

function runChecks(name) {
  try {
    scenarios[name]();
    document.title = 'passed';
  } catch (error) {
    document.title = error.stack;
  }
}
