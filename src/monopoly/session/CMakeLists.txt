parlor_library(monopoly_session
    SOURCES codec.cpp events.cpp kind.cpp moves.cpp options.cpp pictures.cpp position.cpp snapshot.cpp
            themes.cpp values.cpp
    PUBLIC parlor_match parlor_monopoly_bots
    PRIVATE PkgConfig::GLib stb::stb)
