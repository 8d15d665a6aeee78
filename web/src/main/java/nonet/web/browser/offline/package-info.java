/** The service worker's side of offline play: it keeps one whole build and answers from it. */
@NullMarked
package nonet.web.browser.offline;

import org.jspecify.annotations.NullMarked;
