parlor_library(render SOURCES image.cpp PUBLIC parlor_core glm::glm PRIVATE PkgConfig::stb)
