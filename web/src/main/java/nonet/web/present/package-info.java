/** What each state looks like, as markup, with every word that the page itself says. */
@NullMarked
package nonet.web.present;

import org.jspecify.annotations.NullMarked;
