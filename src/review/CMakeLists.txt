parlor_library(review
    SOURCES analysis.cpp appraisal.cpp dice.cpp luck.cpp notes.cpp turning_points.cpp
    PUBLIC parlor_match)
