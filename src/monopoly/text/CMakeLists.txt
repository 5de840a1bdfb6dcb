parlor_library(monopoly_text
    SOURCES guide.cpp narrator.cpp recap.cpp wording.cpp
    PUBLIC parlor_monopoly_feed)
