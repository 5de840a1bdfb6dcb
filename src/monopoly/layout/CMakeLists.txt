parlor_library(monopoly_layout SOURCES emblems.cpp PUBLIC parlor_monopoly_rules glm::glm)
