parlor_library(catan_tuning SOURCES tunable.cpp PUBLIC parlor_tune parlor_catan_session)
parlor_library(catan_training
    SOURCES example.cpp expert_course.cpp hard_course.cpp tables.cpp
    PUBLIC parlor_catan_bots parlor_catan_session parlor_training)
parlor_library(catan_blunders SOURCES blunders.cpp PUBLIC parlor_catan_review)
