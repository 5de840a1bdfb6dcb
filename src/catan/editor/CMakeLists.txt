parlor_library(catan_editor
    SOURCES canvas.cpp draft.cpp draft_scene.cpp editor.cpp painter.cpp palette.cpp
    PUBLIC parlor_module PRIVATE parlor_catan_session parlor_catan_table)
