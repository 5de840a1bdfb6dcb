parlor_library(catan_review
    SOURCES bookkeeper.cpp forecaster.cpp reviewer.cpp teller.cpp
    PUBLIC parlor_review parlor_catan_session
    PRIVATE glm::glm)
