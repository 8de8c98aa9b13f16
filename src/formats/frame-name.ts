/**
 * The name of a frame whose element has `color-scheme: light dark`. A frame is transparent only while its page has the
 * element's scheme, which the page cannot see. Without the name it stays light, as an unstyled element is.
 */
export const FOLLOWS_READER = "follows-reader";
