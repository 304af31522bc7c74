// JupyterLite's menus, less what a student has no use for, so that each fits on a phone.

/** The commands and submenus to leave out of each menu. */
const leftOut = {
  file: `filemenu:create-console docmanager:save-all docmanager:reload docmanager:restore-checkpoint
    docmanager:download notebook:trust filemenu:close-and-cleanup`,
  edit: `notebook:paste-and-replace-cell notebook:select-all notebook:deselect-all notebook:merge-cell-above notebook:merge-cell-below
    documentsearch:highlightNext documentsearch:highlightPrevious editmenu:go-to-line`,
  view: `application:toggle-top apputils:display-notifications logconsole:open viewmenu:match-brackets notebook:hide-cell-code
    notebook:hide-cell-outputs notebook:show-cell-code notebook:show-cell-outputs notebook:toggle-render-side-by-side-current
    jp-mainmenu-codefold jp-mainmenu-view-codemirror-language`,
  kernel: "kernelmenu:reconnect-to-kernel kernelmenu:shutdown kernelmenu:shutdownAll kernelmenu:change",
};

/** @param {string} id */
const item = (id) => (id.includes(":") ? { command: id, disabled: true } : { type: "submenu", submenu: { id }, disabled: true });

export const menus = [
  ...Object.entries(leftOut).map(([menu, ids]) => ({ id: `jp-mainmenu-${menu}`, items: ids.split(/\s+/).map(item) })),
  ...["settings", "help"].map((menu) => ({ id: `jp-mainmenu-${menu}`, disabled: true })),
];
