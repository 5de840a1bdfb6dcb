parlor_library(seats SOURCES controller.cpp controller_text.cpp PUBLIC parlor_core)
