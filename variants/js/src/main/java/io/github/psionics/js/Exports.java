package io.github.psionics.js;

import io.github.psionics.PsionicSystem;
import io.github.psionics.Systems;
import io.github.psionics.json.Batch;
import io.github.psionics.json.Effort;
import io.github.psionics.json.Json;
import io.github.psionics.json.SavedGame;
import io.github.psionics.json.Scenario;
import io.github.psionics.json.data.Data;
import io.github.psionics.odds.Budget;
import io.github.psionics.text.Markdown;
import io.github.psionics.text.Wording;
import java.util.ServiceLoader;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSExport;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSObjects;

/** The module's functions. {@code psionics.d.ts} documents them. */
public final class Exports {
    private static final Systems SYSTEMS = compiledIn();
    private static final Batch BATCH = new Batch(SYSTEMS, new Effort(Budget.STANDARD, 1), Wording.english());

    private Exports() {}

    /** Discovery's search for broken jars cannot be compiled, and the build has made it already. */
    private static Systems compiledIn() {
        Systems systems = Systems.of();
        for (PsionicSystem<?> system : ServiceLoader.load(PsionicSystem.class)) {
            systems = systems.with(system);
        }
        return systems;
    }

    @JSExport
    public static @Nullable JSObject answer(JSObject scenario, ProgressListener listener) {
        Batch batch = JSObjects.isUndefined(listener) || listener == null
                ? BATCH
                : BATCH.withEffort(BATCH.effort().withProgress(listener::hear));
        try {
            return JsData.write(batch.answerData(Json.read(JsData.json(scenario))));
        } catch (RuntimeException unreadable) {
            return JsData.write(Batch.error(JsData.idOf(scenario), unreadable));
        }
    }

    @JSExport
    public static @Nullable JSObject systems() {
        return JsData.write(SYSTEMS.ids());
    }

    @JSExport
    public static @Nullable JSObject describe(String system, JSObject settings) {
        if (JSObjects.isUndefined(settings)) {
            return JsData.write(Description.of(SYSTEMS.get(system)));
        }
        String game = Json.compact(Data.of("system", system).with("settings", Json.read(JsData.json(settings))));
        return JsData.write(Description.of(SavedGame.read(game, SYSTEMS).scene().rulebook()));
    }

    @JSExport
    public static @Nullable JSObject equip(JSObject scenario) {
        return JsData.write(SheetChanges.toTakeSteps(Scenario.read(JsData.json(scenario), SYSTEMS)));
    }

    @JSExport
    public static @Nullable JSObject parse(String text) {
        return JsData.write(Json.read(text));
    }

    @JSExport
    public static String escapeMarkdown(String text) {
        return Markdown.escape(text);
    }

    /** A JavaScript function that is told what share of the work is done. */
    @JSFunctor
    public interface ProgressListener extends JSObject {
        void hear(double share);
    }
}
