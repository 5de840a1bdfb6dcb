parlor_library(catan_review
    SOURCES bookkeeper.cpp contrasts.cpp forecaster.cpp like_moves.cpp move_facts.cpp reviewer.cpp tally.cpp teller.cpp
            tutor.cpp whole_move.cpp
    PUBLIC parlor_review parlor_catan_session
    PRIVATE glm::glm)
