parlor_library(ui
    SOURCES focus.cpp input.cpp interact.cpp kit.cpp number_field.cpp paint.cpp style.cpp text.cpp widgets.cpp
            internal/glyph_atlas.cpp internal/imgui_version.cpp internal/line_editor.cpp internal/stops.cpp
            internal/text_cache.cpp internal/text_field.cpp
    PUBLIC parlor_render parlor_text
    PRIVATE imgui::imgui PkgConfig::GLib)
