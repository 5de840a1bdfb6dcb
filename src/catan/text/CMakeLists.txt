parlor_library(catan_text
    SOURCES guide.cpp narrator.cpp recap.cpp wording.cpp words.cpp
    PUBLIC parlor_feed parlor_catan_rules)
