package org.teavm.classlib.java.lang.invoke;

/** Only a type, for Jackson's pool of buffers: stand-ins turn the calls on it into plain array access. */
public abstract class TVarHandle {}
