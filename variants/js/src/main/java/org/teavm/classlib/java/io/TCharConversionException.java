package org.teavm.classlib.java.io;

import java.io.IOException;

public class TCharConversionException extends IOException {
    private static final long serialVersionUID = 1;

    public TCharConversionException(String message) {
        super(message);
    }
}
