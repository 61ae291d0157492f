package io.github.psionics.engine.sampling;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** The only place where the library starts threads. */
public final class TrialThreads {
    private TrialThreads() {}

    /** Returns how many threads keep every core busy. */
    public static int perCore() {
        return Runtime.getRuntime().availableProcessors();
    }

    /** Runs the first job on the calling thread and the others beside it, and throws what any of them threw. */
    static void runTogether(List<Runnable> jobs) {
        AtomicReference<@Nullable Throwable> failure = new AtomicReference<>();
        List<Thread> threads = new ArrayList<>();
        for (Runnable job : jobs.subList(1, jobs.size())) {
            Thread thread = new Thread(job, "psionics-trials");
            thread.setDaemon(true);
            thread.setUncaughtExceptionHandler((failed, thrown) -> failure.compareAndSet(null, thrown));
            thread.start();
            threads.add(thread);
        }
        jobs.get(0).run();
        try {
            for (Thread thread : threads) {
                thread.join();
            }
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
            throw new CancellationException("the simulation was interrupted");
        }
        Throwable thrown = failure.get();
        if (thrown != null) {
            throw thrown instanceof RuntimeException cause ? cause : new IllegalStateException(thrown);
        }
    }
}
