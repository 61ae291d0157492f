/** Citations and explanations. All text is data: a key, an English template and arguments. */
package io.github.psionics.text;
