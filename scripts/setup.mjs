// Installs what is missing on Debian and Ubuntu; elsewhere it says what to install.

import { existsSync, readFileSync, statSync } from 'node:fs';
import { fail, output, run } from './run.mjs';

const succeeds = (program, ...args) => output(program, args) !== null;
const program = (name) => () => succeeds('sh', '-c', `command -v ${name}`);
const library = (name) => () => succeeds('pkg-config', '--exists', name);
const python = (code) => () => succeeds('/usr/bin/python3', '-c', code);
const font = (language) => () => Boolean(output('fc-list', [`:lang=${language}`]));
const busService = (name) => () => existsSync(`/usr/share/dbus-1/services/${name}.service`);

// How to tell that it is there, then its package for apt, dnf and pacman.
const TO_BUILD = [
  [program('cc'), 'build-essential', 'gcc', 'base-devel'],
  [program('pkg-config'), 'pkg-config', 'pkgconf-pkg-config', 'pkgconf'],
  [library('webkit2gtk-4.1'), 'libwebkit2gtk-4.1-dev', 'webkit2gtk4.1-devel', 'webkit2gtk-4.1'],
  [library('dbus-1'), 'libdbus-1-dev', 'dbus-devel', 'dbus'],
];
const TO_TEST = [
  [program('WebKitWebDriver'), 'webkit2gtk-driver', 'webkitgtk6.0', 'webkitgtk-6.0'],
  [program('Xvfb'), 'xvfb', 'xorg-x11-server-Xvfb', 'xorg-server-xvfb'],
  [program('xdotool'), 'xdotool', 'xdotool', 'xdotool'],
  [program('xwininfo'), 'x11-utils', 'xwininfo', 'xorg-xwininfo'],
  [program('pdftotext'), 'poppler-utils', 'poppler-utils', 'poppler'],
  [program('pgrep'), 'procps', 'procps-ng', 'procps-ng'],
  [program('openbox'), 'openbox', 'openbox', 'openbox'],
  [program('dbus-daemon'), 'dbus', 'dbus-daemon', 'dbus'],
  [python('import gi'), 'python3-gi', 'python3-gobject', 'python-gobject'],
  [python('from gi.repository import Atspi'), 'gir1.2-atspi-2.0', 'at-spi2-core', 'at-spi2-core'],
  [busService('org.a11y.Bus'), 'at-spi2-core', 'at-spi2-core', 'at-spi2-core'],
];
const TO_TEST_IN_CHROMIUM = [
  [
    () => program('chromium')() || program('chromium-browser')(),
    'chromium',
    'chromium',
    'chromium',
  ],
  // Chinese is measured in a font that has it, since empty boxes are narrower.
  [font('zh-cn'), 'fonts-wqy-microhei', 'wqy-microhei-fonts', 'wqy-microhei'],
];
const TO_TEST_UNDER_WAYLAND = [[program('weston'), 'weston', 'weston', 'weston']];
const TO_TEST_WITH_ORCA = [[program('orca'), 'orca', 'orca', 'orca']];
const TO_TRACE = [[program('strace'), 'strace', 'strace', 'strace']];
// An AppImage carries its own libraries, and WebKit hangs on a sound if it finds no audio sink.
const plugin = (name) => () =>
  succeeds('sh', '-c', `find /usr/lib* -name libgst${name}.so | grep .`);
const TO_MAKE_AN_APPIMAGE = [
  [program('file'), 'file', 'file', 'file'],
  [program('patchelf'), 'patchelf', 'patchelf', 'patchelf'],
  [library('librsvg-2.0'), 'librsvg2-dev', 'librsvg2-devel', 'librsvg'],
  [
    plugin('autodetect'),
    'gstreamer1.0-plugins-good',
    'gstreamer1-plugins-good',
    'gst-plugins-good',
  ],
];

function isAtLeast(version, wanted) {
  return version.localeCompare(wanted, 'en', { numeric: true }) >= 0;
}

function checkToolchains() {
  const node = process.versions.node;
  if (!isAtLeast(node, '22.12') && !(node.startsWith('20.') && isAtLeast(node, '20.19'))) {
    fail(
      `Node ${node} is too old. Install Node 20.19, or 22.12 or later, from https://nodejs.org.`,
    );
  }
  const wanted = /rust-version = "(.+)"/.exec(readFileSync('Cargo.toml', 'utf8'))[1];
  const rust = output('rustc', ['--version'])?.split(' ')[1];
  if (!rust)
    fail(`Install Rust ${wanted} or later from https://rustup.rs, then open a new terminal.`);
  if (!isAtLeast(rust, wanted))
    fail(`Rust ${rust} is too old: ${wanted} is needed. Run "rustup update".`);
}

function aptInstall(packages) {
  const apt = (...args) => {
    const command = ['env', 'DEBIAN_FRONTEND=noninteractive', 'apt-get', ...args];
    if (process.getuid() !== 0) command.unshift('sudo');
    run(command[0], command.slice(1));
  };
  if (process.getuid() !== 0 && !program('sudo')()) {
    fail(`As root, run:\n  apt-get update && apt-get install ${packages.join(' ')}`);
  }
  apt('update');
  apt('install', '--yes', '--no-install-recommends', ...packages);
}

function installLinuxPackages(needs) {
  const missing = needs.filter(([isThere]) => !isThere());
  if (missing.length === 0) return;
  const [apt, dnf, pacman] = [1, 2, 3].map((column) => [
    ...new Set(missing.map((need) => need[column])),
  ]);
  if (program('apt-get')()) return aptInstall(apt);
  fail(
    'Install these, then try again.\n' +
      `  Fedora: sudo dnf install ${dnf.join(' ')}\n` +
      `  Arch:   sudo pacman -S --needed ${pacman.join(' ')}\n` +
      `  Others: what Debian calls ${apt.join(' ')}`,
  );
}

function checkMac() {
  if (!succeeds('xcode-select', '-p'))
    fail('Install the build tools with "xcode-select --install".');
}

function checkWindows() {
  const vswhere = `${process.env['ProgramFiles(x86)']}\\Microsoft Visual Studio\\Installer\\vswhere.exe`;
  if (!output(vswhere, ['-products', '*', '-find', 'VC\\Tools\\MSVC\\**\\link.exe'])?.trim()) {
    fail(
      'Install the Microsoft C++ Build Tools with "Desktop development with C++" ticked:\n' +
        '  https://visualstudio.microsoft.com/visual-cpp-build-tools/\n' +
        'WebView2, which the app also needs, comes with Windows 10 (1803 on) and 11.',
    );
  }
}

function installNodePackages() {
  const changed = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  if (changed('node_modules/.package-lock.json') < changed('package-lock.json')) {
    run('npm', ['ci', '--include=dev']);
  }
}

function installTestTools() {
  for (const [command, component] of [
    ['fmt', 'rustfmt'],
    ['clippy', 'clippy'],
  ]) {
    if (!succeeds('cargo', command, '--version')) run('rustup', ['component', 'add', component]);
  }
}

const FOR = {
  testing: TO_TEST,
  chromium: TO_TEST_IN_CHROMIUM,
  wayland: TO_TEST_UNDER_WAYLAND,
  orca: TO_TEST_WITH_ORCA,
  tracing: TO_TRACE,
  appImage: TO_MAKE_AN_APPIMAGE,
};

/** Each purpose is a key of `FOR`. With none, it prepares only for building. */
export function setUp(...purposes) {
  checkToolchains();
  const needs = [...TO_BUILD, ...purposes.flatMap((purpose) => FOR[purpose])];
  if (process.platform === 'linux') installLinuxPackages(needs);
  if (process.platform === 'darwin') checkMac();
  if (process.platform === 'win32') checkWindows();
  installNodePackages();
  if (purposes.includes('testing')) installTestTools();
}
