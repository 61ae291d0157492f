/** What the JavaScript module exports. It is compiled by TeaVM, and is no API for Java. */
package io.github.psionics.js;
