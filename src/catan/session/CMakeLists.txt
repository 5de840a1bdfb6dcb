parlor_library(catan_session
    SOURCES codec.cpp events.cpp fresh_deal.cpp fresh_resources.cpp kind.cpp moves.cpp states.cpp words.cpp
    PUBLIC parlor_match parlor_catan_bots)
