/** The engine's benchmark: engine.mjs in Node beside its peers from npm, and the same code on the JVM. */
@NullMarked
package nonet.tools.bench;

import org.jspecify.annotations.NullMarked;
