parlor_library(catan_session
    SOURCES codec.cpp kind.cpp moves.cpp states.cpp
    PUBLIC parlor_match parlor_catan_bots)
