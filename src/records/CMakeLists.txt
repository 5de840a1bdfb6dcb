parlor_library(records
    SOURCES book.cpp book_file.cpp grader.cpp keeper.cpp people.cpp rating.cpp result.cpp
    PUBLIC parlor_host parlor_review
    PRIVATE PkgConfig::GLib)
