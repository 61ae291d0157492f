package io.github.psionics.cli.command;

import io.github.psionics.BadInputException;
import io.github.psionics.cli.terminal.UserFiles;
import io.github.psionics.json.data.JsonReader;
import io.github.psionics.json.scenario.ScenarioReader;

/** A scenario or a saved game as a command read it, with the bytes by which a later change to it can be noticed. */
@SuppressWarnings("ArrayRecordComponent") // The bytes are never changed, and files are never compared.
record ScenarioFile(String name, byte[] bytes, ScenarioReader reader) {
    static ScenarioFile read(String name, Invocation call) {
        byte[] bytes = UserFiles.bytes(name, call.open(name));
        try {
            return new ScenarioFile(name, bytes, new ScenarioReader(JsonReader.document(bytes)));
        } catch (BadInputException error) {
            throw new BadInputException(
                    (name.equals(Invocation.STANDARD_INPUT) ? "standard input" : name) + ": " + error.getMessage());
        }
    }
}
