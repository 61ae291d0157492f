package io.github.psionics.js.teavm;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Marks a method that is called in place of this class's method of the same name. Any receiver comes first. */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.METHOD)
@interface Replaces {
    Class<?> value();

    /** Returns the start of the names of the classes whose calls are replaced. */
    String callsIn() default "";
}
