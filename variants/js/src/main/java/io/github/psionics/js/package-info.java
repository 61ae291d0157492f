/** What the JavaScript module exports. It is compiled by TeaVM, and is no API for Java. */
@NullMarked
package io.github.psionics.js;

import org.jspecify.annotations.NullMarked;
