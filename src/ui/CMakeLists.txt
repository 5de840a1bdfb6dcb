parlor_library(ui
    SOURCES focus.cpp fonts.cpp gestures.cpp imgui_version.cpp input.cpp interact.cpp kit.cpp number_field.cpp
            paint.cpp stops.cpp style.cpp widgets.cpp
    PUBLIC parlor_render parlor_text
    PRIVATE imgui::imgui)
