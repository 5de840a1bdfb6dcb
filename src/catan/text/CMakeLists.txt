parlor_library(catan_text
    SOURCES advice.cpp dealings.cpp guide.cpp headlines.cpp narrator.cpp prompts.cpp protection.cpp recap.cpp
            standing.cpp tooltips.cpp words.cpp
    PUBLIC parlor_catan_feed)
