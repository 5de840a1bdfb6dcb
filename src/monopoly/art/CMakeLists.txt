parlor_library(monopoly_art
    SOURCES board.cpp canvas.cpp cards.cpp marks.cpp ornaments.cpp panel_cards.cpp papers.cpp text.cpp track.cpp
    PUBLIC parlor_monopoly_layout parlor_render parlor_text
    PRIVATE PkgConfig::cairo)
