/** The command line behind scripts/nonet. */
@NullMarked
package nonet.tools.cli;

import org.jspecify.annotations.NullMarked;
