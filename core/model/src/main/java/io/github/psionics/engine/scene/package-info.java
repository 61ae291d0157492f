/** A scene's storage, its turns and its clock, and the host's steps. */
package io.github.psionics.engine.scene;
