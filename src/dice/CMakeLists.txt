parlor_library(dice
    SOURCES fairness.cpp fling.cpp throw.cpp world.cpp
    PUBLIC parlor_core glm::glm
    PRIVATE PkgConfig::bullet)
