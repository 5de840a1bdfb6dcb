parlor_library(module SOURCES game_module.cpp PUBLIC parlor_guest parlor_scene)
