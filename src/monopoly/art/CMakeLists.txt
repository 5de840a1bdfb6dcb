parlor_library(monopoly_art
    SOURCES board.cpp canvas.cpp cards.cpp font.cpp ornaments.cpp papers.cpp text.cpp track.cpp
    PUBLIC parlor_monopoly_rules parlor_render
    PRIVATE PkgConfig::cairo-ft PkgConfig::harfbuzz Freetype::Freetype)
