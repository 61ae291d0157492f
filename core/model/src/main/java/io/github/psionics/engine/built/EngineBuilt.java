package io.github.psionics.engine.built;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.immutables.value.Value;

/**
 * The Immutables style of a value that only the library builds, so that it can gain a part and break no one. Its class
 * is generated in this package, which is not exported. {@code of} takes the inherited parts, and then a type's own.
 */
@Target(ElementType.TYPE)
@Retention(RetentionPolicy.SOURCE)
@Value.Style(
        jdkOnly = true,
        allParameters = true,
        packageGenerated = "io.github.psionics.engine.built",
        visibility = Value.Style.ImplementationVisibility.PUBLIC,
        allowedClasspathAnnotations = SuppressWarnings.class,
        defaults = @Value.Immutable(builder = false, copy = false))
public @interface EngineBuilt {}
