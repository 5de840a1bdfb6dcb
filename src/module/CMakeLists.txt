parlor_library(module SOURCES game_module.cpp PUBLIC parlor_host parlor_review parlor_scene)
