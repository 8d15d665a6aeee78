/** The pieces that several screens are made of. */
@NullMarked
package nonet.web.present.parts;

import org.jspecify.annotations.NullMarked;
