parlor_library(monopoly_session
    SOURCES codec.cpp events.cpp kind.cpp moves.cpp options.cpp position.cpp snapshot.cpp values.cpp
    PUBLIC parlor_match parlor_monopoly_bots)
