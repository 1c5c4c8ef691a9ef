// Each gesture makes the arguments for one call of xdotool, from what `survey` found on the page.

/** Runs in the page. The controls that a pointer can reach, and the board's place. */
export function survey() {
  const all = 'button, label, summary, select, textarea, input, [role^=menuitem], [role=slider]';
  const controls = [...document.querySelectorAll(all)].flatMap((control) => {
    const { x, y, width, height } = control.getBoundingClientRect();
    const at = [x + width / 2, y + height / 2];
    if (width < 4 || !control.contains(document.elementFromPoint(...at))) return [];
    const icon = control.querySelector('.lucide')?.getAttribute('class');
    const kind = `${control.parentNode.className} ${control.localName} ${icon}`;
    return [{ at, kind, tag: control.localName }];
  });
  const svg = document.querySelector('svg#board');
  const matrix = svg?.getScreenCTM();
  const isCovered = !!document.querySelector('[role=dialog], [role=menu]');
  const board = matrix &&
    !isCovered && {
      view: svg.getAttribute('viewBox').split(' ').map(Number),
      origin: [matrix.e, matrix.f],
      scale: matrix.a,
    };
  const size = [innerWidth, innerHeight];
  return { controls, board, size, place: String([screenX, screenY, size]) };
}

const words = (text) => text.split(' ');
const KEYS = words(
  'Left Right Up Down Left Right Up Down shift+Left shift+Right shift+Up shift+Down Return ' +
    'Return space Tab Tab Tab shift+Tab Escape Home End Prior Next BackSpace Delete plus minus 0 t d b',
);
const SHORTCUTS = words(
  'ctrl+n ctrl+l ctrl+z ctrl+z ctrl+z ctrl+y ctrl+y ctrl+shift+z ctrl+c ctrl+v ctrl+v ctrl+a ' +
    'ctrl+comma ctrl+p ctrl+r ctrl+o ctrl+s ctrl+shift+s F1 F5 F11 alt+Left',
);
const TEXTS = [
  ...words('a1-b1 b2-b1 b2-c2 zz99-zz100 0 1 2 7 100 999 -1 2.5 1e9 <b>Ava {name} Zoë'),
  '3x2 a1-b1 b1-b2',
  '99x99 players=4',
];

export class Gestures {
  #dice;
  /** How often each kind of control was clicked. The rare ones are preferred. */
  #clicks = new Map();

  constructor(dice) {
    this.#dice = dice;
  }

  /** The next gesture's name and arguments. `page` is a survey with the window's `id` and `frame`. */
  next(page) {
    const { board, controls } = page;
    const choices = [
      ['control', controls.length > 0 ? 26 : 0, () => this.#control(page)],
      ['line', board ? 26 : 0, () => this.#line(page)],
      ['dot to dot', board ? 6 : 0, () => this.#dotToDot(page)],
      ['click', 9, () => this.#click(page)],
      ['drag', 4, () => this.#drag(page, this.#anywhere(page), this.#anywhere(page))],
      ['wheel', 6, () => this.#wheel(page)],
      ['key', 20, () => ['key', '--delay', 0, this.#dice.pick(KEYS)]],
      ['shortcut', 4, () => ['key', this.#dice.pick(SHORTCUTS)]],
      ['typing', 3, () => ['type', '--delay', 2, '--', this.#dice.pick(TEXTS)]],
      ['resize', 1, () => this.#resize(page)],
      ['menu bar', 0.3, () => this.#inPopup(['key', 'F10'], ['Down', 'Right'])],
    ];
    const [name, , make] = this.#dice.weighted(choices, ([, weight]) => weight);
    return [name, make()];
  }

  /** The page may be zoomed, and lies under the menu bar if that is shown. */
  #move({ frame, size: [width, height] }, [x, y]) {
    const zoom = frame.width / width;
    const within = (value, limit) => Math.min(Math.max(value, 2), limit - 2);
    const left = frame.x + within(x, width) * zoom;
    const top = frame.y + frame.height - (height - within(y, height)) * zoom;
    return ['mousemove', ...[left, top].map((value) => Math.max(0, Math.round(value)))];
  }

  #anywhere = ({ size }) => size.map((side) => this.#dice.share() * side);

  #control(page) {
    const clicks = ({ kind }) => this.#clicks.get(kind) ?? 0;
    const control = this.#dice.weighted(page.controls, (each) => 1 / (1 + clicks(each)));
    this.#clicks.set(control.kind, clicks(control) + 1);
    const click = [...this.#move(page, control.at), 'click', '--delay', 0, 1];
    return control.tag === 'select' ? this.#inPopup(click, ['Down', 'Down', 'Up']) : click;
  }

  /** Opens a native list or menu, walks about in it and chooses. */
  #inPopup(open, arrows) {
    const walk = Array.from({ length: this.#dice.between(1, 5) }, () => this.#dice.pick(arrows));
    return [...open, 'sleep', 0.2, 'key', ...walk, 'Return'];
  }

  /** The two ends of a line in view, on the page. */
  #ends({ board: { view, origin, scale } }) {
    const [x, y, width, height] = view;
    const along = (from, span) => this.#dice.between(Math.ceil(from), Math.floor(from + span));
    const start = [along(x, width), along(y, height)];
    const axis = this.#dice.between(0, 1);
    const end = start.with(axis, start[axis] + (start[axis] > 0 ? -1 : 1));
    return [start, end].map((dot) => dot.map((value, at) => origin[at] + value * scale));
  }

  #line(page) {
    const [start, end] = this.#ends(page);
    const middle = start.map((value, axis) => (value + end[axis]) / 2);
    return [...this.#move(page, middle), 'click', '--delay', 0, 1];
  }

  #dotToDot = (page) => this.#drag(page, ...this.#ends(page), 1);

  #drag(page, from, to, button = this.#dice.pick([1, 1, 2, 3])) {
    const drag = [...this.#move(page, from), 'mousedown', button, ...this.#move(page, to)];
    return this.#withoutContextMenu(button, [...drag, 'mouseup', button]);
  }

  #click(page) {
    const button = this.#dice.pick([1, 1, 1, 1, 1, 2, 3]);
    const click = ['click', '--repeat', button === 1 ? this.#dice.pick([1, 1, 2, 3]) : 1];
    const move = this.#move(page, this.#anywhere(page));
    return this.#withoutContextMenu(button, [...move, ...click, '--delay', 5, button]);
  }

  /** A text field has the system's own menu, which is not the app's to test. */
  #withoutContextMenu(button, gesture) {
    return button === 3 ? [...gesture, 'sleep', 0.1, 'key', 'Escape'] : gesture;
  }

  #wheel(page) {
    const turns = ['--repeat', this.#dice.between(1, 6), '--delay', 2];
    const wheel = ['click', ...turns, this.#dice.pick([4, 4, 5, 5, 5, 6, 7])];
    const turn = this.#dice.chance(0.3) ? ['keydown', 'ctrl', ...wheel, 'keyup', 'ctrl'] : wheel;
    return [...this.#move(page, this.#anywhere(page)), ...turn];
  }

  #resize({ id }) {
    const size = [this.#dice.between(200, 1380), this.#dice.between(300, 950)];
    return ['windowmove', id, 0, 0, 'windowsize', id, ...size];
  }
}
