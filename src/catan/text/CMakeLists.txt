parlor_library(catan_text
    SOURCES advice.cpp guide.cpp headlines.cpp narrator.cpp prompts.cpp protection.cpp recap.cpp tooltips.cpp words.cpp
    PUBLIC parlor_catan_feed)
