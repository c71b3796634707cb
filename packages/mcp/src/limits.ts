/** The largest message that is read, as a server or as a client. */
export const MOST_MESSAGE_BYTES = 64 * 2 ** 20;
