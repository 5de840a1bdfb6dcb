parlor_library(catan_session
    SOURCES codec.cpp events.cpp fresh_deal.cpp fresh_resources.cpp kind.cpp maps.cpp moves.cpp states.cpp
    PUBLIC parlor_host parlor_catan_bots parlor_catan_text)
