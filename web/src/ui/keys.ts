/** Whether a key is free to be a shortcut: not typed into a field, a menu or a dialog, and not the browser's own. */
export function isShortcut(event: KeyboardEvent): boolean {
  if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return false;
  const typing = event.target instanceof Element && event.target.closest('input, select, textarea');
  return !typing && !document.querySelector('dialog[open], [role=group]:popover-open');
}
