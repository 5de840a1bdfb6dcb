parlor_library(monopoly_review
    SOURCES bookkeeper.cpp faults.cpp forecaster.cpp merits.cpp move_facts.cpp reviewer.cpp tally.cpp teller.cpp tutor.cpp
    PUBLIC parlor_review parlor_monopoly_session
    PRIVATE glm::glm)
