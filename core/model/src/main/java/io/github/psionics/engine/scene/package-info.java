/** A scene's storage, its turns and its clock, and the host's steps. */
@NullMarked
package io.github.psionics.engine.scene;

import org.jspecify.annotations.NullMarked;
