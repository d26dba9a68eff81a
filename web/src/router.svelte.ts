/** The address after `#/`, so that any static host can serve every screen. */

function read(): { section: string; rest: string } {
  const [section = '', ...rest] = location.hash.replace(/^#\/?/, '').split('/');
  try {
    return { section, rest: decodeURIComponent(rest.join('/')) };
  } catch {
    return { section, rest: rest.join('/') };
  }
}

export const route = $state(read());
addEventListener('hashchange', () => Object.assign(route, read()));

export const href = (path: string): string => `#/${encodeURI(path)}`;

export function go(path: string, { replace = false } = {}): void {
  history[replace ? 'replaceState' : 'pushState'](null, '', href(path));
  Object.assign(route, read());
}
