parlor_library(monopoly_review
    SOURCES bookkeeper.cpp forecaster.cpp reviewer.cpp teller.cpp
    PUBLIC parlor_review parlor_monopoly_session
    PRIVATE glm::glm)
