parlor_library(review
    SOURCES analysis.cpp appraisal.cpp dice.cpp luck.cpp notes.cpp turning_points.cpp
            coach/coach.cpp coach/examiner.cpp coach/kept_marks.cpp coach/marks.cpp coach/report.cpp
            coach/share_out.cpp coach/telling.cpp
    PUBLIC parlor_match
    PRIVATE Boost::headers)
