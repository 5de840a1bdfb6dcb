parlor_library(ui
    SOURCES fonts.cpp interact.cpp kit.cpp paint.cpp style.cpp widgets.cpp
    PUBLIC parlor_render
    PRIVATE PkgConfig::imgui)
