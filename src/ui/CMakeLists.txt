parlor_library(ui
    SOURCES fonts.cpp imgui_version.cpp interact.cpp kit.cpp paint.cpp style.cpp widgets.cpp
    PUBLIC parlor_render
    PRIVATE imgui::imgui)
