// Plays one game through the server's routes. All text goes in by textContent, never as HTML.
'use strict';

const element = id => document.getElementById(id);
let lastMessage = 0;
let isBusy = false;

// The game's path is kept for this tab, so that a reload goes on with it.
function setGame(path) {
  sessionStorage.game = path;
  lastMessage = 0;
  element('messages').replaceChildren();
}

async function ask(method, path, body) {
  const response = await fetch(path, {
    method,
    headers: body ? {'Content-Type': 'application/json'} : {},
    body: JSON.stringify(body),
  }).catch(() => { throw new Error('the server does not answer'); });
  if (response.status === 404)
    setGame('');
  const reply = response.status === 204 ? {} : await response.json();
  if (!response.ok)
    throw new Error(reply.error);
  return reply;
}

function make(tag, text) {
  const made = document.createElement(tag);
  made.textContent = text;
  return made;
}

function showMessages(messages) {
  const log = element('messages');
  for (const line of log.children)
    line.className = '';
  for (const {number, text} of messages) {
    log.appendChild(make('li', text)).className = 'new';
    lastMessage = number;
  }
}

function showScene({player, place, dark, sees, carries, escaped}) {
  element('place').textContent =
    escaped ? `${player} has escaped` : `The ${place}${dark ? ', in the dark' : ''}`;
  element('sees').textContent = sees.length ? `You see: ${sees.join(', ')}` : '';
  element('carries').textContent = carries.length ? `You carry: ${carries.join(', ')}` : '';
  element('leave').textContent = escaped ? 'Play again' : 'Give up';
}

function showSuggestions(suggestions) {
  element('suggestions').replaceChildren(...suggestions.map(suggestion => {
    const button = make('button', suggestion);
    button.onclick = () => act(() => ask('POST', `${sessionStorage.game}/moves`, {suggestion}));
    return button;
  }));
}

async function showGame(path) {
  const [scene, {suggestions}, {messages}] = await Promise.all(
    ['', '/suggestions', `/messages?after=${lastMessage}`].map(part => ask('GET', path + part)));
  showMessages(messages);
  showScene(scene);
  showSuggestions(suggestions);
}

// Takes one step at a time, and then shows where the game stands, even if the step failed.
async function act(step) {
  if (isBusy)
    return;
  isBusy = true;
  let problem = '';
  const note = error => { problem ||= `Sorry: ${error.message}.`; };
  await step().catch(note);
  if (sessionStorage.game)
    await showGame(sessionStorage.game).catch(note);

  element('problem').textContent = problem;
  element('problem').hidden = !problem;
  element('game').hidden = !sessionStorage.game;
  element('start').hidden = !!sessionStorage.game;
  element('messages').scrollTop = element('messages').scrollHeight;
  (sessionStorage.game ? document.querySelector('#game button') : element('name')).focus();
  isBusy = false;
}

element('start').onsubmit = event => {
  event.preventDefault();
  act(async () => {
    const {id} = await ask('POST', 'games', {player: element('name').value});
    setGame(`games/${id}`);
  });
};

element('leave').onclick = () => act(async () => {
  await ask('DELETE', sessionStorage.game);
  setGame('');
});

act(async () => {});
