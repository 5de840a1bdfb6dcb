parlor_library(monopoly_session
    SOURCES codec.cpp events.cpp hosting.cpp kind.cpp moves.cpp options.cpp pictures.cpp position.cpp snapshot.cpp
            themes.cpp values.cpp
    PUBLIC parlor_host parlor_monopoly_bots parlor_monopoly_text
    PRIVATE PkgConfig::GLib stb::stb)
