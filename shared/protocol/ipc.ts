// The channels between Electron's preload and its main process.

/** Invoked with a request's name and payload. */
export const REQUEST_CHANNEL = 'navwright:request';
/** Invoked with the paths of dropped files. Apart from the requests, so that the page cannot name a path. */
export const DROP_CHANNEL = 'navwright:drop';
export const EVENT_CHANNEL = 'navwright:event';
