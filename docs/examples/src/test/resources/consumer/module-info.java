module org.example.consumer {
    requires io.github.psionics.json;
    requires io.github.psionics.saga;
}
